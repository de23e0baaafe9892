import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { wordle } from '@engine/wordle/game';
import { GameBar } from '../guessing/game-bar';
import { Outcome } from '../guessing/outcome';
import { provideGame } from '../guessing/provide-game';
import { RoundActions } from '../guessing/round-actions';
import { RoundIntro } from '../guessing/round-intro';
import { RoundStatus } from '../guessing/round-status';
import { RoundStore } from '../guessing/round-store';
import { DialogButton } from '../ui/dialog-button';
import { Lazy, type LoadComponent } from '../ui/lazy';
import { injectIsWide } from '../ui/screen';
import { describeRound } from './describe-round';
import { GuessForm } from './guess-form';
import { GuessList } from './guess-list';
import { Notebook } from './notebook';

@Component({
  selector: 'app-wordle-page',
  imports: [
    DialogButton,
    GameBar,
    GuessForm,
    GuessList,
    Lazy,
    Outcome,
    RoundActions,
    RoundIntro,
    RoundStatus,
  ],
  providers: [provideGame(wordle), Notebook],
  templateUrl: './wordle-page.html',
  styleUrl: './wordle-page.css',
  host: { class: 'page', 'data-game': 'wordle' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordlePage {
  protected readonly store = inject(RoundStore);
  protected readonly help: LoadComponent = async () => (await import('./clue-guide')).ClueGuide;
  protected readonly notebook: LoadComponent = async () =>
    (await import('./notebook-panel')).NotebookPanel;
  protected readonly isWide = injectIsWide();
  protected readonly describeRound = describeRound;
}

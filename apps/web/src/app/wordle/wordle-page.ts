import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { wordle } from '@engine/wordle/game';
import { Outcome } from '../guessing/outcome';
import { Preferences } from '../guessing/preferences';
import { RoundActions } from '../guessing/round-actions';
import { RoundIntro } from '../guessing/round-intro';
import { RoundStatus } from '../guessing/round-status';
import { RoundStore } from '../guessing/round-store';
import { RULES } from '../guessing/rules';
import { DialogButton } from '../ui/dialog-button';
import type { LoadComponent } from '../ui/lazy';
import { TopBar } from '../ui/top-bar';
import { ClueGuide } from './clue-guide';
import { describeRound } from './describe-round';
import { GuessForm } from './guess-form';
import { GuessList } from './guess-list';

@Component({
  selector: 'app-wordle-page',
  imports: [
    ClueGuide,
    DialogButton,
    GuessForm,
    GuessList,
    Outcome,
    RoundActions,
    RoundIntro,
    RoundStatus,
    TopBar,
  ],
  providers: [Preferences, RoundStore, { provide: RULES, useValue: wordle }],
  templateUrl: './wordle-page.html',
  styleUrl: './wordle-page.css',
  host: { class: 'page', 'data-game': 'wordle' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordlePage {
  protected readonly store = inject(RoundStore);
  protected readonly help: LoadComponent = async () => (await import('./clue-guide')).ClueGuide;
  protected readonly describeRound = describeRound;
}

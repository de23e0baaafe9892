import { ChangeDetectionStrategy, Component, effect, inject } from '@angular/core';
import { wordle } from '@engine/guessing/wordle/wordle';
import { GameBar } from '../game-bar';
import { Outcome } from '../outcome';
import { RoundActions } from '../round-actions';
import { RoundIntro } from '../round-intro';
import { RoundStatus } from '../round-status';
import { Par } from '../round/par';
import { provideRound } from '../round/provide-round';
import { RoundStore } from '../round/round-store';
import { describeScore } from '../round/wording';
import { announceOnPause, Announcer } from '../../ui/announcer';
import { DialogButton } from '../../ui/dialog-button';
import { LoadFailed } from '../../ui/load-state';
import { injectIsWide } from '../../ui/screen';
import { Typing } from '../../ui/typing';
import { ClueGuide } from './clue-guide';
import { GuessForm } from './guess-form';
import { GuessList } from './guess-list';
import { Notebook } from './notebook';
import { Remarks } from './remarks';
import { describeRound } from './wording';

@Component({
  selector: 'app-wordle-page',
  imports: [
    ClueGuide,
    DialogButton,
    GameBar,
    GuessForm,
    GuessList,
    LoadFailed,
    Outcome,
    RoundActions,
    RoundIntro,
    RoundStatus,
    Typing,
  ],
  providers: [provideRound(wordle), Notebook, Remarks],
  templateUrl: './wordle-page.html',
  styleUrl: './wordle-page.css',
  host: { class: 'page', 'data-game': 'wordle' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordlePage {
  protected readonly store = inject(RoundStore);
  protected readonly notebook = inject(Notebook);
  protected readonly remarks = inject(Remarks);
  protected readonly par = inject(Par).value;
  protected readonly isWide = injectIsWide();
  protected readonly describeScore = describeScore;
  protected readonly describeRound = describeRound;

  constructor() {
    const announcer = inject(Announcer);
    effect(() => announcer.say(this.remarks.answer()));
    announceOnPause(() => this.remarks.draft() && this.remarks.warning());
  }
}

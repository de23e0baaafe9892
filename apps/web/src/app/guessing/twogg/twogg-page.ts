import {
  ChangeDetectionStrategy,
  Component,
  type ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { MAX_MISSES } from '@engine/guessing/twogg/game';
import { twogg } from '@engine/guessing/twogg/twogg';
import { GameBar } from '../game-bar';
import { Outcome } from '../outcome';
import { RoundActions } from '../round-actions';
import { RoundIntro } from '../round-intro';
import { RoundStatus } from '../round-status';
import { Par } from '../round/par';
import { provideRound } from '../round/provide-round';
import { RoundStore } from '../round/round-store';
import { DialogButton } from '../../ui/dialog-button';
import { Typing } from '../../ui/typing';
import { Balloonist } from './balloonist';
import { describeRound } from './describe-round';
import { LetterBox } from './letter-box';
import { LetterKeys } from './letter-keys';
import { WordBoard } from './word-board';

@Component({
  selector: 'app-twogg-page',
  imports: [
    Balloonist,
    DialogButton,
    GameBar,
    LetterBox,
    LetterKeys,
    Outcome,
    RoundActions,
    RoundIntro,
    RoundStatus,
    Typing,
    WordBoard,
  ],
  providers: [provideRound(twogg)],
  templateUrl: './twogg-page.html',
  styleUrl: './twogg-page.css',
  host: { class: 'page', 'data-game': 'twogg' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwoggPage {
  protected readonly store = inject(RoundStore);
  protected readonly maxMisses = MAX_MISSES;
  protected readonly describeRound = describeRound;

  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  constructor() {
    // Worked out during play, so that a win's cheer doesn't change once it shows.
    inject(Par);
  }

  protected async guess(letter: string): Promise<void> {
    await this.store.guess(letter);
    if (this.store.status() !== 'playing') this.focusBoard();
  }

  protected focusBoard(): void {
    this.main().nativeElement.focus({ preventScroll: true });
  }
}

import {
  ChangeDetectionStrategy,
  Component,
  type ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { MAX_MISSES } from '@engine/twogg/game';
import { twogg } from '@engine/twogg/twogg';
import { GameBar } from '../guessing/game-bar';
import { Outcome } from '../guessing/outcome';
import { RoundActions } from '../guessing/round-actions';
import { RoundIntro } from '../guessing/round-intro';
import { RoundStatus } from '../guessing/round-status';
import { provideRound, RoundStore } from '../guessing/round/round-store';
import { DialogButton } from '../ui/dialog-button';
import { Balloonist } from './balloonist';
import { describeRound } from './describe-round';
import { LetterKeys } from './letter-keys';
import { typedCharacter } from './typed-character';
import { WordBoard } from './word-board';

@Component({
  selector: 'app-twogg-page',
  imports: [
    Balloonist,
    DialogButton,
    GameBar,
    LetterKeys,
    Outcome,
    RoundActions,
    RoundIntro,
    RoundStatus,
    WordBoard,
  ],
  providers: [provideRound(twogg)],
  templateUrl: './twogg-page.html',
  styleUrl: './twogg-page.css',
  host: { class: 'page', 'data-game': 'twogg', '(document:keydown)': 'type($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwoggPage {
  protected readonly store = inject(RoundStore);
  protected readonly maxMisses = MAX_MISSES;
  protected readonly describeRound = describeRound;

  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  protected type(event: KeyboardEvent): void {
    const character = typedCharacter(event);
    if (character === undefined || this.store.status() !== 'playing') return;
    // Firefox would start a search of the page.
    event.preventDefault();
    void this.guess(character);
  }

  protected async guess(letter: string): Promise<void> {
    await this.store.guess(letter);
    if (this.store.status() !== 'playing') this.focusBoard();
  }

  protected focusBoard(): void {
    this.main().nativeElement.focus({ preventScroll: true });
  }
}

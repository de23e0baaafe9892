import {
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { MAX_MISSES, missesOf, twogg } from '@engine/twogg/game';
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
    LetterKeys,
    Outcome,
    RoundActions,
    RoundIntro,
    RoundStatus,
    TopBar,
    WordBoard,
  ],
  providers: [Preferences, RoundStore, { provide: RULES, useValue: twogg }],
  templateUrl: './twogg-page.html',
  styleUrl: './twogg-page.css',
  host: { class: 'page', 'data-game': 'twogg', '(document:keydown)': 'type($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwoggPage {
  protected readonly store = inject(RoundStore);
  protected readonly help: LoadComponent = async () => (await import('./twogg-help')).TwoggHelp;
  protected readonly maxMisses = MAX_MISSES;
  protected readonly describeRound = describeRound;
  protected readonly misses = computed(() => {
    const round = this.store.round();
    return round ? missesOf(round) : [];
  });

  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  protected type(event: KeyboardEvent): void {
    const character = typedCharacter(event);
    if (character === undefined || this.store.status() !== 'playing') return;
    // Firefox would start a search of the page.
    event.preventDefault();
    this.guess(character);
  }

  protected guess(letter: string): void {
    this.store.guess(letter);
    if (this.store.status() !== 'playing') this.focusBoard();
  }

  protected focusBoard(): void {
    this.main().nativeElement.focus({ preventScroll: true });
  }
}

import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { Game } from '@engine/guessing/game';
import { directionOf, lettersOf } from '@engine/words/letters';
import { Preferences } from '../round/preferences';
import { inBatches } from '../../ui/batches';
import { LoadFailed } from '../../ui/load-state';
import { BoardHeading } from './board-heading';
import { example, GuessRow } from './guess-row';
import { KnownLine } from './known-line';
import { Notebook } from './notebook';
import { Remarks } from './remarks';

const BATCH_SIZE = 4;
/** Tiles shrink to fit this range of lengths in a line. A longer guess wraps. */
const COLUMNS = { fewest: 8, most: 13 };

@Component({
  selector: 'app-guess-list',
  imports: [BoardHeading, GuessRow, KnownLine, LoadFailed],
  templateUrl: './guess-list.html',
  styleUrl: './guess-list.css',
  host: { '[style.--columns]': 'columns()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessList {
  readonly game = input.required<Game>();
  readonly playing = input.required<boolean>();

  protected readonly notebook = inject(Notebook);
  protected readonly remarks = inject(Remarks);
  protected readonly preferences = inject(Preferences);
  protected readonly example = example();
  protected readonly direction = computed(() => directionOf(this.game().word));
  private readonly guesses = computed(() => this.game().guesses);
  protected readonly batches = inBatches(this.guesses, BATCH_SIZE);
  protected readonly count = computed(() => this.guesses().length);
  protected readonly columns = computed(() => {
    const known = this.notebook.deductions();
    const isOpenEnded = known && known.minLength < known.maxLength;
    // One very long probe should wrap, and not shrink all the others.
    const lengths = [
      ...this.guesses().map((guess) => lettersOf(guess, this.game().language).length),
      (known?.minLength ?? 0) + (isOpenEnded ? 1 : 0),
    ].filter((length) => length <= COLUMNS.most);
    return Math.max(COLUMNS.fewest, ...lengths);
  });
  private readonly scroller = viewChild.required<ElementRef<HTMLElement>>('scroller');

  constructor() {
    afterRenderEffect(() => {
      if (this.count() > 0) this.scroller().nativeElement.scrollTop = 0;
    });
  }
}

import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Deductions } from '@engine/guessing/wordle/deductions/deduce';
import { capitalOf, type Language, MAX_LETTERS } from '@engine/words/letters';
import { Remarks } from './remarks';
import { describeLengths } from './wording';

/** The word as far as it is known: its possible lengths, and the letters that are placed. */
@Component({
  selector: 'app-known-line',
  template: `
    <button type="button" class="lengths" (click)="remarks.explain({ kind: 'length' })" i18n>
      The word: <b>{{ lengths() }}</b>
    </button>
    <div
      class="tiles"
      role="group"
      aria-label="Letters in place"
      i18n-aria-label
      [dir]="direction()"
    >
      @for (letter of known().placed; track $index) {
        @if (letter) {
          <button
            type="button"
            class="placed"
            [attr.aria-label]="placedName(letter, $index)"
            (click)="remarks.tap(letter, $index)"
          >
            {{ capitalOf(letter, language()) }}
          </button>
        } @else {
          <span role="img" [attr.aria-label]="blankName($index)"></span>
        }
      }
      @for (place of doubtful(); track $index) {
        <span class="doubtful" aria-hidden="true">{{ place }}</span>
      }
    </div>
  `,
  styleUrls: ['./columns.css', './letter-states.css', './known-line.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KnownLine {
  readonly known = input.required<Deductions>();
  /** How many tiles fit in a line. */
  readonly columns = input.required<number>();
  readonly language = input.required<Language>();
  readonly direction = input.required<'ltr' | 'rtl'>();

  protected readonly remarks = inject(Remarks);
  protected readonly capitalOf = capitalOf;
  protected readonly lengths = computed(() => describeLengths(this.known()));
  /** The places that the word may have, as far as the line has room. */
  protected readonly doubtful = computed(() => {
    const { minLength, maxLength } = this.known();
    const count = Math.max(0, Math.min(maxLength, this.columns()) - minLength);
    return maxLength === MAX_LETTERS ? ['…'].slice(0, count) : Array<string>(count).fill('?');
  });

  protected placedName(letter: string, place: number): string {
    return $localize`Letter ${place + 1}:place: is ${capitalOf(letter, this.language())}:letter:`;
  }

  protected blankName(place: number): string {
    return $localize`:A place whose letter is not known:${place + 1}:place:: blank`;
  }
}

import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Round } from '@engine/guessing/round';
import { keyStateOf } from '@engine/twogg/game';
import { ALPHABET, capitalOf } from '@engine/words/letters';

@Component({
  selector: 'app-letter-keys',
  template: `
    @for (key of keys(); track key.letter) {
      <button
        type="button"
        [class]="key.result"
        [attr.aria-label]="key.result ? key.capital + ', ' + key.result : key.capital"
        [disabled]="finished()"
        (click)="pressed.emit(key.letter)"
      >
        {{ key.capital }}
      </button>
    }
  `,
  styleUrl: './letter-keys.css',
  host: {
    role: 'group',
    'aria-label': 'Letters',
    '[style.--columns-of-four]': 'columnsOfFour()',
    '[class.many]': 'keys().length > 35',
    '[class.finished]': 'finished()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LetterKeys {
  readonly round = input.required<Round>();
  readonly finished = input.required<boolean>();
  readonly pressed = output<string>();

  protected readonly keys = computed(() => {
    const round = this.round();
    return (round.alphabet ?? ALPHABET).map((letter) => ({
      letter,
      capital: capitalOf(letter),
      result: keyStateOf(round, letter),
    }));
  });
  /** A short screen has room for four rows, whatever the alphabet. */
  protected readonly columnsOfFour = computed(() => Math.ceil(this.keys().length / 4));
}

import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Round } from '@engine/guessing/round';
import { keyStateOf } from '@engine/guessing/twogg/game';
import { ALPHABET, capitalOf, directionOf } from '@engine/words/letters';

@Component({
  selector: 'app-letter-keys',
  template: `
    @for (key of keys(); track key.letter) {
      <button
        type="button"
        [class]="key.result"
        [attr.aria-label]="key.name"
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
    '[attr.aria-label]': 'label',
    '[dir]': 'direction()',
    '[style.--even-columns]': 'evenColumns()',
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

  protected readonly label = $localize`Letters`;
  protected readonly keys = computed(() => {
    const round = this.round();
    return (round.alphabet ?? ALPHABET).map((letter) => {
      const [capital, result] = [capitalOf(letter, round.language), keyStateOf(round, letter)];
      return { letter, capital, result, name: nameOf(capital, result) };
    });
  });
  protected readonly direction = computed(() => directionOf(this.round().word));
  /** Up to seven keys a row, spread so that none is left alone on the last. */
  protected readonly evenColumns = computed(() => {
    const { length } = this.keys();
    return Math.ceil(length / Math.ceil(length / 7));
  });
  /** A short screen has room for four rows, whatever the alphabet. */
  protected readonly columnsOfFour = computed(() => Math.ceil(this.keys().length / 4));
}

function nameOf(capital: string, result: 'hit' | 'miss' | undefined): string {
  if (!result) return capital;
  return result === 'hit'
    ? $localize`${capital}:letter:, hit`
    : $localize`${capital}:letter:, miss`;
}

import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Round } from '@engine/guessing/round';
import { missesOf } from '@engine/twogg/game';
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
        (click)="press(key.letter, $event)"
      >
        {{ key.capital }}
      </button>
    }
  `,
  styleUrl: './letter-keys.css',
  host: {
    role: 'group',
    'aria-label': 'Letters',
    '[class.many]': 'keys().length > 35',
    '[class.finished]': 'finished()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LetterKeys {
  readonly game = input.required<Round>();
  readonly finished = input.required<boolean>();
  readonly pressed = output<string>();
  /** A mouse or finger pressed a key, which must not keep the focus, or Enter would repeat it. */
  readonly pointed = output();

  protected readonly keys = computed(() => {
    const misses = missesOf(this.game());
    return (this.game().alphabet ?? ALPHABET).map((letter) => {
      const guessed = this.game().guesses.includes(letter);
      const result = misses.includes(letter) ? 'miss' : 'hit';
      return { letter, capital: capitalOf(letter), result: guessed ? result : '' };
    });
  });

  protected press(letter: string, { detail: clicks }: MouseEvent): void {
    this.pressed.emit(letter);
    if (clicks > 0) this.pointed.emit();
  }
}

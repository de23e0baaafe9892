import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { keysOf } from '@engine/guessing/wordle/deductions/notes';
import { capitalOf } from '@engine/words/letters';
import { Notebook } from './notebook';
import { Remarks } from './remarks';
import { describeKey } from './wording';

/** The keys type the guess, and show what is known of each letter. */
@Component({
  selector: 'app-word-keys',
  template: `
    @for (row of rows(); track $index) {
      <div>
        @if ($last) {
          <button type="button" class="wide" (click)="entered.emit()" i18n="keyboard key|">
            Enter
          </button>
        }
        @for (key of row; track key.letter) {
          <button
            type="button"
            [class]="key.state"
            [class.own]="!key.isCertain"
            [attr.aria-label]="key.name"
            (click)="press(key.letter)"
          >
            {{ key.capital }}
          </button>
        }
        @if ($last) {
          <button
            type="button"
            class="wide"
            aria-label="Backspace"
            i18n-aria-label
            (click)="erased.emit()"
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M8 5h13v14H8l-6-7zM11.5 9l6 6M17.5 9l-6 6" />
            </svg>
          </button>
        }
      </div>
    }
  `,
  styleUrls: ['./word-keys.css', './letter-states.css'],
  host: {
    role: 'group',
    '[attr.aria-label]': 'label',
    '[class.many]': 'rows().length > 4',
    '[class.marking]': 'notebook.isMarking()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordKeys {
  readonly typed = output<string>();
  readonly erased = output();
  readonly entered = output();

  protected readonly label = $localize`Letters`;
  protected readonly notebook = inject(Notebook);
  private readonly remarks = inject(Remarks);
  private readonly language = computed(() => this.notebook.position()?.language);
  private readonly keys = computed(
    () => {
      const round = this.notebook.position();
      return round ? keysOf(round, this.notebook.notes()) : [];
    },
    { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  protected readonly rows = computed(() =>
    this.keys().map((row) =>
      row.map((key) => {
        const capital = capitalOf(key.letter, this.language());
        return { ...key, capital, name: describeKey(capital, key.state, key.isCertain) };
      }),
    ),
  );

  protected press(letter: string): void {
    if (this.notebook.isMarking()) this.remarks.tap(letter);
    else this.typed.emit(letter);
  }
}

import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Game, Status } from '@engine/guessing/game';
import { placesOf } from '@engine/guessing/twogg/game';
import { capitalOf, directionOf } from '@engine/words/letters';

@Component({
  selector: 'app-word-board',
  template: `
    <!-- One list for a screen reader, though a phrase is laid out word by word. -->
    <div
      role="list"
      aria-label="The word"
      i18n-aria-label
      [dir]="direction()"
      [class]="status()"
      [style.--places]="places().length"
      [style.--longest]="longest()"
    >
      @for (word of words(); track $index) {
        <div class="word">
          @for (place of word; track place.index) {
            <div role="listitem" [class]="place.look" [style.--index]="place.index">
              <span aria-hidden="true">{{ place.shown }}</span>
              <span class="visually-hidden">{{ place.index + 1 }}: {{ place.spoken }}</span>
            </div>
          }
        </div>
      }
    </div>
  `,
  styleUrl: './word-board.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordBoard {
  readonly game = input.required<Game>();
  readonly status = input.required<Status>();

  protected readonly direction = computed(() => directionOf(this.game().word));
  protected readonly places = computed(() =>
    placesOf(this.game()).map(({ character, state }, index) => {
      if (character === ' ')
        return { index, look: 'space', shown: ' ', spoken: $localize`:between words|:space` };
      const isHidden = state === 'blank' && this.status() === 'playing';
      const shown = isHidden ? '' : capitalOf(character, this.game().language);
      const spoken = shown || $localize`:A place whose letter is not known:blank`;
      return { index, look: state, shown, spoken };
    }),
  );

  /** Each with the space that follows it. */
  protected readonly words = computed(() => {
    const places = this.places();
    const starts = [0, ...places.filter(isSpace).map(({ index }) => index + 1)];
    return starts.map((start, word) => places.slice(start, starts[word + 1]));
  });

  protected readonly longest = computed(() =>
    Math.max(...this.words().map((word) => word.filter((place) => !isSpace(place)).length)),
  );
}

function isSpace({ look }: { look: string }): boolean {
  return look === 'space';
}

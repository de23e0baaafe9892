import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Game } from '@engine/guessing/game';
import { placesOf } from '@engine/twogg/game';
import { capitalOf } from '@engine/words/letters';

@Component({
  selector: 'app-word-board',
  template: `
    <ol class="plain-list" aria-label="The word" [style.--places]="places().length">
      @for (place of places(); track $index) {
        <li [class]="place.state">
          <span aria-hidden="true">{{ place.shown }}</span>
          <span class="visually-hidden">{{ $index + 1 }}: {{ place.spoken }}</span>
        </li>
      }
    </ol>
  `,
  styleUrl: './word-board.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordBoard {
  readonly game = input.required<Game>();
  readonly revealed = input.required<boolean>();

  protected readonly places = computed(() =>
    placesOf(this.game()).map(({ character, state }) => {
      if (state === 'blank' && !this.revealed()) return { state, shown: '', spoken: 'blank' };
      const shown = capitalOf(character);
      return { state, shown, spoken: character === ' ' ? 'space' : shown };
    }),
  );
}

import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Game } from '@engine/guessing/game';
import { slotsOf } from '@engine/twogg/game';
import { capitalOf } from '@engine/words/letters';

@Component({
  selector: 'app-word-board',
  template: `
    <ol class="plain-list" aria-label="The word" [style.--slots]="slots().length">
      @for (slot of slots(); track $index) {
        <li [class]="slot.state">
          <span aria-hidden="true">{{ slot.shown }}</span>
          <span class="visually-hidden">{{ $index + 1 }}: {{ slot.spoken }}</span>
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

  protected readonly slots = computed(() =>
    slotsOf(this.game()).map(({ character, state }) => {
      if (state === 'blank' && !this.revealed()) return { state, shown: '', spoken: 'blank' };
      const shown = capitalOf(character);
      return { state, shown, spoken: character === ' ' ? 'space' : shown };
    }),
  );
}

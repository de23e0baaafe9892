import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { OwnList } from '@engine/lists/own-lists';
import { wordCount } from '../../../lists/wording';

const WORDS_SHOWN = 4;

/** A list's name and first words, on a button. */
@Component({
  selector: 'app-list-button',
  template: `
    <button type="button" (click)="pressed.emit()">
      <bdi>{{ list().name }}</bdi>&ngsp;
      <span class="aside"
        >{{ wordCount(list().rows.length) }} · <bdi>{{ start() }}</bdi></span
      >
    </button>
  `,
  styles: `
    button {
      flex-direction: column;
      gap: 0;
      align-items: start;
      width: 100%;
      padding-block: var(--space-1);
      font-size: var(--text-m);
      text-align: start;
      overflow-wrap: anywhere;
    }

    .aside {
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListButton {
  readonly list = input.required<OwnList>();
  readonly pressed = output();

  protected readonly wordCount = wordCount;
  protected readonly start = computed(() => {
    const { rows } = this.list();
    const words = rows.slice(0, WORDS_SHOWN).map(([written]) => written);
    return words.join(', ') + (rows.length > WORDS_SHOWN ? '…' : '');
  });
}

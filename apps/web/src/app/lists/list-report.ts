import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { counted } from '@engine/phrases';
import type { Reading } from './list-source';

const MAX_SHOWN = 100;

@Component({
  selector: 'app-list-report',
  template: `
    @let read = parsed();
    <p>
      <strong>{{ summary() }}</strong>
    </p>
    <p class="aside">{{ read.how.join(' ') }}</p>
    <ul class="plain-list" aria-label="Words read" tabindex="0">
      @for (entry of read.words.slice(0, maxShown); track entry.word) {
        <li>
          <b
            ><bdi>{{ entry.written ?? entry.word }}</bdi></b
          >&ngsp;<bdi class="aside">{{ entry.definition }}</bdi>
          @if (entry.isBorrowed) {
            &ngsp;<i class="aside">(borrowed)</i>
          }
        </li>
      }
      @if (read.words.length > maxShown) {
        <li class="aside">and {{ read.words.length - maxShown }} more</li>
      }
    </ul>
    @if (read.skipped.length > 0) {
      <ul class="plain-list problem" aria-label="Skipped" tabindex="0">
        @for (entry of read.skipped.slice(0, maxShown); track $index) {
          <li>Skipped line {{ entry.line }}, “{{ entry.text }}”: {{ entry.reason }}.</li>
        }
      </ul>
    }
  `,
  styles: `
    ul {
      max-height: 10rem;
      overflow-y: auto;
      padding: var(--space-2) var(--space-3);
      border-radius: var(--radius-m);
      background: var(--well);
      font-size: var(--text-s);
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListReport {
  readonly parsed = input.required<Reading>();

  protected readonly maxShown = MAX_SHOWN;
  protected readonly summary = computed(() => {
    const { words, skipped } = this.parsed();
    const defined = words.filter(({ definition, isBorrowed }) => definition && !isBorrowed).length;
    return `Read ${counted(words.length, 'word')} and ${counted(defined, 'definition')}, and skipped ${counted(skipped.length, 'entry', 'entries')}.`;
  });
}

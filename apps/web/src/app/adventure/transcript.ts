import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import type { Entry } from '@engine/adventure/session';

@Component({
  selector: 'app-transcript',
  template: `
    @for (entry of entries(); track entry.id) {
      <div class="entry-block">
        @if (entry.typed !== null) {
          <!-- Hidden from screen readers, whose users have just typed it. -->
          <p class="typed" aria-hidden="true">{{ entry.typed }}</p>
        }
        @for (paragraph of entry.paragraphs; track $index) {
          <p [class]="paragraph.kind" [textContent]="paragraph.text"></p>
        }
      </div>
    }
  `,
  styleUrl: './transcript.css',
  host: { class: 'card', role: 'log', 'aria-label': 'Transcript', tabindex: '0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Transcript {
  readonly entries = input.required<readonly Entry[]>();

  private readonly scroller = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    afterRenderEffect(() => {
      if (this.entries().length > 0) this.showNewest();
    });
    // A phone's keyboard takes half the screen when it opens.
    const resizes = new ResizeObserver(() => this.showNewest());
    resizes.observe(this.scroller);
    inject(DestroyRef).onDestroy(() => resizes.disconnect());
  }

  /** Asks for the reply's first line at the top. A short reply stops the scroll at the end. */
  private showNewest(): void {
    // A hint or a warning follows its command as an entry of its own.
    const asked = this.entries().findLastIndex(({ typed }) => typed !== null);
    const newest = this.scroller.children[Math.max(0, asked)];
    if (newest instanceof HTMLElement) this.scroller.scrollTop = newest.offsetTop;
  }
}

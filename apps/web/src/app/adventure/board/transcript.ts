import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import type { Entry } from '@engine/adventure/play/session';
import { inBatches } from '../../ui/batches';
import { newestReplyAt } from './replies';
import { TranscriptBatch } from './transcript-batch';

const BATCH_SIZE = 25;

@Component({
  selector: 'app-transcript',
  imports: [TranscriptBatch],
  template: `
    @for (batch of batches(); track batch[0]?.id) {
      <app-transcript-batch [entries]="batch" [class.old]="$count - $index > 2" />
    }
  `,
  styleUrl: './transcript.css',
  // A live log would be read in any order, and whole on a return. See `announceReplies`.
  host: {
    class: 'card',
    role: 'log',
    'aria-live': 'off',
    'aria-label': 'Transcript',
    tabindex: '0',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Transcript {
  readonly entries = input.required<readonly Entry[]>();

  protected readonly batches = inBatches(this.entries, BATCH_SIZE);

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
    const asked = newestReplyAt(this.entries());
    const newest =
      this.scroller.children[Math.floor(asked / BATCH_SIZE)]?.children[asked % BATCH_SIZE];
    if (newest instanceof HTMLElement) this.scroller.scrollTop = newest.offsetTop;
  }
}

import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import { type Entry, lineOf } from '@engine/adventure/play/session';
import { inBatches } from '../../ui/batches';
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
  host: { class: 'card', role: 'log', 'aria-label': 'Transcript', tabindex: '0' },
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
    // A hint or a warning follows its command as an entry of its own.
    const asked = Math.max(
      0,
      this.entries().findLastIndex((entry) => lineOf(entry) !== null),
    );
    const newest =
      this.scroller.children[Math.floor(asked / BATCH_SIZE)]?.children[asked % BATCH_SIZE];
    if (newest instanceof HTMLElement) this.scroller.scrollTop = newest.offsetTop;
  }
}

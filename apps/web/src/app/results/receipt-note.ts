import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Receipt } from '@engine/teaching/results/receive';

/** What became of each link that was opened or pasted. */
@Component({
  selector: 'app-receipt-note',
  templateUrl: './receipt-note.html',
  styles: `
    ul {
      padding-inline-start: var(--space-4);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReceiptNote {
  readonly receipt = input.required<Receipt>();
}

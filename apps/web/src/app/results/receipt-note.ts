import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Receipt, Skipped } from '@engine/teaching/results/receive';

const START_LENGTH = 12;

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
  /** Only a pasted link has a line. */
  readonly isPasted = input(true);

  protected startOf({ code }: Skipped): string {
    return code.slice(0, START_LENGTH);
  }
}

import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { findHandInLinks, type FoundLink } from '@engine/teaching/results/find-links';
import type { Receipt } from '@engine/teaching/results/receive';
import { Verbatim } from '../ui/verbatim';

/** Takes hand-in links amid any text. Its content stands beside its button. */
@Component({
  selector: 'app-paste-box',
  imports: [FormsModule, Verbatim],
  template: `
    <form class="stack" (ngSubmit)="submit()">
      <label class="field">
        <ng-container i18n>Paste hand-ins</ng-container>
        <textarea
          appVerbatim
          name="pasted"
          rows="2"
          placeholder="Any number of links, amid any other text"
          i18n-placeholder
          [(ngModel)]="text"
        ></textarea>
      </label>
      <div class="row">
        <button type="submit" [class.primary]="isPrimary()" i18n>Add hand-ins</button>
        <ng-content />
      </div>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PasteBox {
  readonly isPrimary = input(false);
  readonly found = output<FoundLink[]>();

  protected readonly text = signal('');
  private wasEmptied = false;

  /** What was skipped is named by its line, and may belong elsewhere, so then the text stays. */
  settle(receipt: Receipt | undefined): void {
    this.wasEmptied = receipt?.skipped.length === 0;
    if (this.wasEmptied) this.text.set('');
  }

  protected submit(): void {
    // The second press of a double tap finds the box empty.
    if (this.text().trim() !== '' || !this.wasEmptied)
      this.found.emit(findHandInLinks(this.text()));
  }
}

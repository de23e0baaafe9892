import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

/** Stands in for something that is on its way, or that failed to come. */
@Component({
  selector: 'app-load-state',
  template: `
    @if (problem(); as message) {
      <div class="card stack">
        <p role="alert" class="problem">{{ message }}</p>
        <div class="row">
          @if (canRetry()) {
            <button type="button" class="primary" (click)="retry.emit()">Try again</button>
          }
          <ng-content />
        </div>
      </div>
    } @else {
      <p class="aside">{{ waiting() }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      place-content: center;
      padding-block: var(--space-3);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LoadState {
  readonly waiting = input('Loading…');
  readonly problem = input<string | null>(null);
  readonly canRetry = input(true);
  readonly retry = output();
}

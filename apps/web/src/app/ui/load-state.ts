import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { pageLanguage } from './format';
import { messageOf } from './problem';

/** Stands in for something that is on its way, or that failed to come. */
@Component({
  selector: 'app-load-state',
  template: `
    @if (problem(); as message) {
      <div class="card stack">
        <p role="alert" class="problem">{{ message }}</p>
        <div class="row">
          @if (canRetry()) {
            <button type="button" class="primary" [lang]="language" (click)="retry.emit()" i18n>
              Try again
            </button>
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
  readonly waiting = input($localize`Loading…`);
  readonly problem = input<string | null>(null);
  readonly canRetry = input(true);
  readonly retry = output();

  /** It may stand in an English page. */
  protected readonly language = pageLanguage();
}

/** For the `@error` block of a `@defer`. */
@Component({
  selector: 'app-load-failed',
  imports: [LoadState],
  template: `<app-load-state [lang]="language" [problem]="problem" (retry)="reload()" />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LoadFailed {
  protected readonly language = pageLanguage();
  protected readonly problem = messageOf(undefined);

  /** Browsers remember a failed import until the page loads again. */
  protected reload(): void {
    location.reload();
  }
}

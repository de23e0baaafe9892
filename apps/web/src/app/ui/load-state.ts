import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { describeDelay } from './awaited-code';
import { pageLanguage } from './format';
import { messageOf } from './problem';
import { silence$ } from './silence';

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

    /* Where it shares a phone's screen with a board. */
    :host-context(.brief),
    :host-context(.brief) .card {
      gap: var(--space-1);
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
      font-size: var(--text-xs);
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

/** For the `@error` block of a `@defer`, and with `isPending` for its `@loading` block. */
@Component({
  selector: 'app-load-failed',
  imports: [LoadState],
  template: `
    @if (!isPending() || silence() !== undefined) {
      <app-load-state
        [lang]="language"
        [problem]="isPending() ? delay : problem"
        (retry)="reload()"
      />
    }
  `,
  styles: ':host:empty { display: none }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LoadFailed {
  readonly isPending = input(false);

  protected readonly silence = toSignal(silence$);
  protected readonly delay = describeDelay();
  protected readonly language = pageLanguage();
  protected readonly problem = messageOf(undefined);

  /** Browsers remember a failed import until the page loads again. */
  protected reload(): void {
    location.reload();
  }
}

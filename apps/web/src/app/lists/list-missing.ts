import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { LoadState } from '../ui/load-state';
import type { ListedWords } from '../core/words/listed-words';

/** Stands in for a list that is on its way, out of reach or gone. */
@Component({
  selector: 'app-list-missing',
  imports: [LoadState, RouterLink],
  template: `
    @if (listed().isGone()) {
      <div class="card stack">
        <p role="alert" i18n>
          This list is not in this browser. It was deleted, or made on another device.
        </p>
        <a class="button primary" routerLink="/lists" i18n>Your word lists</a>
      </div>
    } @else {
      <app-load-state [problem]="listed().problem()" (retry)="listed().reload()" />
    }
  `,
  styles: `
    :host {
      margin-inline: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListMissing {
  readonly listed = input.required<ListedWords>();
}

import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { resultCount } from '../wording';

@Component({
  selector: 'app-waiting-results',
  imports: [RouterLink],
  template: `
    <p class="aside">
      @if (count() > 0) {
        <ng-container i18n>Waiting on this device: {{ resultCount(count()) }}.</ng-container>
      } @else {
        <ng-container i18n>No results are waiting on this device.</ng-container>
      }
    </p>
    <a
      class="button"
      [class.quiet]="count() === 0"
      [routerLink]="['/class/hand-in', classId()]"
      i18n
      >Hand in to your teacher</a
    >
  `,
  styles: `
    :host {
      justify-content: space-between;
      padding-top: var(--space-3);
      border-top: 1px solid var(--line);
    }
  `,
  host: { class: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WaitingResults {
  readonly classId = input.required<string>();
  readonly count = input.required<number>();

  protected readonly resultCount = resultCount;
}

import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The drawings are in index.html, whose first screen shows them too. */
@Component({
  selector: 'app-emblem',
  template: `<svg viewBox="0 0 48 48" aria-hidden="true">
    <use [attr.href]="'#emblem-' + game()" />
  </svg>`,
  host: { class: 'emblem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Emblem {
  readonly game = input.required<string>();
}

import { ChangeDetectionStrategy, Component, input } from '@angular/core';

@Component({
  selector: 'app-emblem',
  templateUrl: './emblem.html',
  styles: `
    :host {
      display: inline-flex;
      flex: none;
    }

    svg {
      width: 100%;
      stroke: var(--outline);
      stroke-linecap: round;
      stroke-linejoin: round;
      stroke-width: 1.6;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Emblem {
  readonly game = input.required<string>();
}

import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Day } from '@engine/dailies/days';

/** A day's state as a shape. Whatever holds one also says the state in words. */
@Component({
  selector: 'app-day-mark',
  template: `
    <svg viewBox="0 0 20 20" aria-hidden="true" [class]="state()">
      <circle cx="10" cy="10" r="9" />
      @switch (state()) {
        @case ('won') {
          <path d="M5.8 10.4l3 3 5.4-6.4" />
        }
        @case ('lost') {
          <path d="M6.5 6.5l7 7M13.5 6.5l-7 7" />
        }
        @case ('under-way') {
          <path d="M10 1a9 9 0 0 0 0 18z" />
        }
      }
    </svg>
  `,
  styles: `
    :host {
      display: inline-flex;
      width: 1.25rem;
    }

    svg {
      width: 100%;
      color: var(--accent);
      fill: none;
      stroke: currentcolor;
      stroke-linecap: round;
      stroke-linejoin: round;
      stroke-width: 1.5;
    }

    .won circle,
    .under-way path {
      fill: currentcolor;
    }

    .won path {
      stroke: var(--on-accent);
      stroke-width: 2.2;
    }

    .lost {
      color: var(--faint-ink);
    }

    .waiting {
      color: var(--edge);
      stroke-dasharray: 0.1 3.43;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DayMark {
  readonly state = input.required<Day['state']>();
}

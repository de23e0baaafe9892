import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Stair } from '@engine/adventure/world/map';
import { DIRECTION_NAMES } from '@engine/adventure/world/story';

/** The ways from a room on a map to other floors, such as “▼ down north”. */
@Component({
  selector: 'app-stair-marks',
  template: `
    @for (stair of stairs(); track stair.direction) {
      <small>
        <span class="visually-hidden">, </span>
        <b aria-hidden="true">{{ stair.leads === 'up' ? '▲' : '▼' }}</b>
        {{ stair.leads }}
        {{ directions[stair.direction] }}
      </small>
    }
  `,
  styles: `
    :host {
      display: grid;
    }
    small {
      font: 400 0.6875rem / 1.3 var(--sans);
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StairMarks {
  readonly stairs = input.required<readonly Stair[]>();

  protected readonly directions = DIRECTION_NAMES;
}

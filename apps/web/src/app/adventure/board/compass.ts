import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Direction } from '@engine/adventure/world/story';
import type { ExitView } from '@engine/adventure/play/view';

const POINTS: readonly { direction: Direction; name: string }[] = [
  { direction: 'w', name: 'West' },
  { direction: 'n', name: 'North' },
  { direction: 's', name: 'South' },
  { direction: 'e', name: 'East' },
];

/** A way with no exit can still be tried, since the story may have a reply for it. */
@Component({
  selector: 'app-compass',
  template: `
    <div class="rose">
      @for (point of points(); track point.direction) {
        <button
          type="button"
          [class.open]="point.open"
          [style.grid-area]="point.direction"
          [attr.aria-label]="point.label"
          [title]="point.leadsTo"
          (click)="commanded.emit(point.name.toLowerCase())"
        >
          {{ point.name[0] }}
          @if (point.leads) {
            <span class="stair" [class]="point.leads"></span>
          }
        </button>
      }
    </div>
    <dl class="aside">
      @for (point of points(); track point.direction) {
        @if (point.open) {
          <dt>{{ point.label }}</dt>
          <dd>{{ point.leadsTo }}</dd>
        }
      }
    </dl>
  `,
  styleUrl: './compass.css',
  host: { role: 'group', 'aria-label': 'Exits' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Compass {
  readonly exits = input.required<readonly ExitView[]>();
  readonly commanded = output<string>();

  protected readonly points = computed(() =>
    POINTS.map((point) => {
      const exit = this.exits().find(({ direction }) => direction === point.direction);
      const leads = exit?.leads;
      const label = leads ? `${point.name}, ${leads}` : point.name;
      return { ...point, label, leads, open: !!exit, leadsTo: describeExit(exit) };
    }),
  );
}

function describeExit(exit: ExitView | undefined): string {
  if (!exit) return 'No exit';
  return exit.shut ? 'Shut for now' : (exit.leadsTo ?? 'Unexplored');
}

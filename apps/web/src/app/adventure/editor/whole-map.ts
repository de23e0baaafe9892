import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { mapOf } from '@engine/adventure/world/map';
import type { State } from '@engine/adventure/world/state';
import type { Story } from '@engine/adventure/world/story';
import { StairMarks } from '../board/stair-marks';

/** Every room that an exit leads to, visited or not. */
@Component({
  selector: 'app-whole-map',
  imports: [StairMarks],
  template: `
    @for (floor of floors(); track floor.floor) {
      @if (floor.name) {
        <h2 class="eyebrow">{{ floor.name }}</h2>
      }
      <div class="floor">
        @for (place of floor.places; track place.id) {
          <div class="place" [style.grid-area]="place.row + 1 + ' / ' + (place.column + 1)">
            @for (direction of place.exits; track direction) {
              <i [class]="direction"></i>
            }
            <button
              type="button"
              [class.primary]="place.isCurrent"
              [attr.aria-current]="place.isCurrent || null"
              (click)="chosen.emit(place.id)"
            >
              {{ place.name }}
              @if (place.stairs.length > 0) {
                <app-stair-marks [stairs]="place.stairs" />
              }
            </button>
          </div>
        }
      </div>
    }
  `,
  styles: `
    :host {
      --gap: 0.75rem;

      display: grid;
      gap: var(--space-1);
      place-content: safe center;
      overflow: auto;
      padding: var(--space-2);
    }

    .floor {
      display: grid;
      grid-auto-columns: minmax(4.75rem, 7rem);
      gap: var(--gap);
    }
    .floor + h2 {
      margin-top: var(--space-2);
    }
    .place {
      position: relative;
      display: grid;
    }
    button {
      flex-direction: column;
      gap: 0;
      padding: 2px;
      font-size: var(--text-xs);
      line-height: 1.1;
      overflow-wrap: anywhere;
    }

    /* Half a path, so that a one-way passage shows as one. */
    i {
      position: absolute;
      width: calc(var(--gap) / 2);
      height: calc(var(--gap) / 2);
      background: var(--edge);
    }
    .n,
    .s {
      left: calc(50% - var(--gap) / 4);
    }
    .e,
    .w {
      top: calc(50% - var(--gap) / 4);
    }
    .n {
      bottom: 100%;
    }
    .s {
      top: 100%;
    }
    .e {
      left: 100%;
    }
    .w {
      right: 100%;
    }
  `,
  host: { role: 'group', 'aria-label': 'Map' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WholeMap {
  readonly story = input.required<Story>();
  readonly state = input.required<State>();
  readonly chosen = output<string>();

  protected readonly floors = computed(() =>
    mapOf(this.story(), { ...this.state(), visited: this.story().rooms.map(({ id }) => id) }),
  );

  constructor() {
    const map = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const room = computed(() => this.state().room);
    afterRenderEffect(() => {
      room();
      map.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }
}

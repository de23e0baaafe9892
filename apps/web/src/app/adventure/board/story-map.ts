import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
} from '@angular/core';
import { mapOf } from '@engine/adventure/world/map';
import { DIRECTION_NAMES } from '@engine/adventure/world/story';
import { StoryStore } from '../play/story-store';
import { StairMarks } from './stair-marks';

@Component({
  selector: 'app-story-map',
  imports: [StairMarks],
  template: `
    <div class="floors">
      @for (floor of floors(); track floor.floor) {
        @if (floor.name) {
          <h3 class="eyebrow">{{ floor.name }}</h3>
        }
        <ul class="plain-list">
          @for (place of floor.places; track place.id) {
            <li
              [class.unexplored]="place.name === null"
              [attr.aria-current]="place.isCurrent ? 'location' : null"
              [style.grid-column]="place.column + 1"
              [style.grid-row]="place.row + 1"
            >
              @if (place.name === null) {
                <span aria-hidden="true">?</span><span class="visually-hidden">Unexplored</span>
              } @else {
                {{ place.name }}
              }
              @if (place.stairs.length > 0) {
                <app-stair-marks [stairs]="place.stairs" />
              }
              @for (exit of place.exits; track exit) {
                <span class="path" [class]="exit"
                  ><span class="visually-hidden">, exit {{ directions[exit] }}</span></span
                >
              }
            </li>
          }
        </ul>
      }
    </div>
  `,
  styleUrl: './story-map.css',
  host: { role: 'group', 'aria-label': 'Map, with north at the top', tabindex: '0' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryMap {
  private readonly store = inject(StoryStore);

  protected readonly directions = DIRECTION_NAMES;
  protected readonly floors = computed(() => {
    const [story, state] = [this.store.story(), this.store.state()];
    return story && state ? mapOf(story, state) : [];
  });

  constructor() {
    const scroller = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      this.floors();
      const here = scroller.querySelector<HTMLElement>('[aria-current]');
      if (!here) return;
      scroller.scrollLeft = here.offsetLeft + (here.offsetWidth - scroller.clientWidth) / 2;
      scroller.scrollTop = here.offsetTop + (here.offsetHeight - scroller.clientHeight) / 2;
    });
  }
}

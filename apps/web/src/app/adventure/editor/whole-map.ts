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

/** Every room that an exit leads to, visited or not. */
@Component({
  selector: 'app-whole-map',
  template: `
    @for (place of places(); track place.id) {
      <div [style.grid-area]="place.row + 1 + ' / ' + (place.column + 1)">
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
        </button>
      </div>
    }
  `,
  styles: `
    :host {
      --gap: 0.75rem;

      display: grid;
      grid-auto-columns: minmax(4.75rem, 7rem);
      gap: var(--gap);
      place-content: safe center;
      overflow: auto;
      padding: var(--space-2);
    }

    div {
      position: relative;
      display: grid;
    }
    button {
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

  protected readonly places = computed(() =>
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

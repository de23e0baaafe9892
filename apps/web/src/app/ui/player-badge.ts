import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  InjectionToken,
  input,
  type Signal,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { seededRandom } from '@engine/random';
import { pageLanguage } from './format';

const PAINTS = ['--coral', '--gold', '--sea', '--plum', '--skin'];

export const PLAYING_NOW = new InjectionToken<Signal<{ readonly label: string } | undefined>>(
  'who is playing, on a device that has several players',
  { factory: () => signal(undefined) },
);

/** A name's first letter on a colour of its own, which a child finds sooner than the name. */
@Component({
  selector: 'app-player-badge',
  template: '{{ initial() }}',
  styles: `
    :host {
      display: inline-grid;
      flex: none;
      place-items: center;
      width: 2rem;
      height: 2rem;
      border: 1.5px solid var(--outline);
      border-radius: 50%;
      background: color-mix(in srgb, var(--paint) 60%, #fff);
      color: var(--outline);
      font: 700 1rem / 1 var(--sans);
      letter-spacing: 0;
    }
  `,
  host: { 'aria-hidden': 'true', '[style.--paint]': 'paint()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerBadge {
  readonly name = input.required<string>();

  protected readonly initial = computed(() => [...this.name()][0]?.toUpperCase());
  protected readonly paint = computed(
    () => `var(${PAINTS[Math.floor(seededRandom(this.name())() * PAINTS.length)] ?? ''})`,
  );
}

/** Says who is playing, and leads to the other players. Someone who plays alone sees nothing. */
@Component({
  selector: 'app-player-link',
  imports: [PlayerBadge, RouterLink],
  template: `
    @if (playing(); as player) {
      <a
        class="button"
        routerLink="/players"
        [attr.aria-label]="describe(player.label)"
        [class.quiet]="!isNamed()"
        [lang]="language"
        [title]="player.label"
      >
        <app-player-badge [name]="player.label" />
        @if (isNamed()) {
          {{ describe(player.label) }}
        }
      </a>
    }
  `,
  styles: `
    :host:empty {
      display: none;
    }

    a {
      display: flex;
      overflow-wrap: anywhere;
    }

    a.quiet {
      padding: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerLink {
  readonly isNamed = input(false);

  protected readonly playing = inject(PLAYING_NOW);
  /** It may stand in an English page. */
  protected readonly language = pageLanguage();

  protected describe(name: string): string {
    return $localize`${name}:name: is playing. Change player`;
  }
}

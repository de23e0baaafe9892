import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { PlayerBadge } from './player-badge';

/** A large button for each of some people. */
@Component({
  selector: 'app-name-buttons',
  imports: [PlayerBadge],
  template: `
    @for (person of people(); track $index) {
      <button
        type="button"
        [attr.aria-current]="person === current() || null"
        (click)="chosen.emit(person)"
      >
        <app-player-badge [name]="person.label" /><bdi>{{ person.label }}</bdi>
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2);
    }

    button {
      /* A long name widens its button, and is not broken. */
      flex: 1 1 min(9rem, 45%);
      justify-content: start;
      min-width: auto;
      max-width: 100%;
      min-height: 3.25rem;
      padding-inline: var(--space-2);
      font-size: var(--text-m);
      text-align: start;
      overflow-wrap: break-word;
    }

    bdi {
      min-width: 0;
    }

    [aria-current] {
      border: 3px solid var(--accent);
      background: var(--wash);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NameButtons<T extends { readonly label: string }> {
  readonly people = input.required<readonly T[]>();
  readonly current = input<T>();
  readonly chosen = output<T>();
}

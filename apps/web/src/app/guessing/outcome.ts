import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Round } from '@engine/guessing/round';

/** The word and its meaning, once a round is over. */
@Component({
  selector: 'app-outcome',
  template: `
    <h2>{{ round().word }}</h2>
    @if (round().definition; as definition) {
      <p>{{ definition }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: var(--space-1);
      border-color: var(--accent);
      text-align: center;
      animation: arrive var(--brief) ease-out;
    }

    h2 {
      color: var(--accent);
      font-size: var(--text-xl);
    }

    p {
      font-family: var(--serif);
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Outcome {
  readonly round = input.required<Round>();
}

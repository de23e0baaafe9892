import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Round } from '@engine/guessing/round';
import { RoundStore } from './round/round-store';

/** The one live region of a guessing game, so that each result is announced once. */
@Component({
  selector: 'app-round-status',
  template: `{{ text() }}`,
  styles: `
    :host {
      display: block;
      min-height: 1.4em;
      font-size: var(--text-s);
      font-weight: 600;
      text-align: center;
      text-wrap: balance;
    }
  `,
  host: { role: 'status', '[class.problem]': 'store.refusal()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundStatus {
  readonly describe = input.required<(round: Round) => string>();

  protected readonly store = inject(RoundStore);
  protected readonly text = computed(() => {
    const round = this.store.round();
    if (!round) return '';
    if (this.store.isDrawing()) return $localize`Choosing a word…`;
    if (this.store.hintAwaitedAt() === round.guesses.length) return $localize`Finding a hint…`;
    return this.store.refusal() ?? this.describe()(round);
  });
}

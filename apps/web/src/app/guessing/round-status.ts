import { ChangeDetectionStrategy, Component, computed, effect, inject, input } from '@angular/core';
import type { Round } from '@engine/guessing/round';
import { announceOnPause, Announcer } from '../ui/announcer';
import { RoundStore } from './round/round-store';

/** The line that tells how the last move went. A screen reader hears each result once. */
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
  host: { role: 'status', 'aria-live': 'off', '[class.problem]': 'store.refusal()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundStatus {
  readonly describe = input.required<(round: Round) => string>();

  protected readonly store = inject(RoundStore);
  private readonly waiting = computed(() => {
    const round = this.store.round();
    if (this.store.isDrawing()) return $localize`Choosing a word…`;
    const isHintAwaited = round && this.store.hintAwaitedAt() === round.guesses.length;
    return isHintAwaited ? $localize`Finding a hint…` : undefined;
  });
  /** Another round's result is news even in the same words. */
  private readonly result = computed(
    () => {
      const round = this.store.round();
      return round && { id: round.id, text: this.describe()(round) };
    },
    { equal: (a, b) => a?.id === b?.id && a?.text === b?.text },
  );
  protected readonly text = computed(
    () => this.waiting() ?? this.store.refusal() ?? this.result()?.text,
  );

  constructor() {
    const announcer = inject(Announcer);
    const newest = (): string => (!this.store.isDrawing() && this.result()?.text) || '';
    effect(() => this.result() && announcer.say(newest));
    effect(() => announcer.say(this.store.refusal() ?? ''));
    announceOnPause(this.waiting);
  }
}

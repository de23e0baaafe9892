import { computed, inject, Injectable, Injector, signal } from '@angular/core';
import { type Hint, type Round, withHint } from '@engine/guessing/round';
import { messageOf } from '../../site/problem';
import { RoundStore } from '../round-store';
import { SavedRound } from '../saved-round';

@Injectable()
export class Hints {
  private readonly store = inject(RoundStore);
  private readonly saved = inject(SavedRound);
  private readonly injector = inject(Injector);

  /** The turn for which a hint is being worked out. */
  readonly awaitedAt = signal<number | undefined>(undefined);
  readonly working = computed(() => this.awaitedAt() !== undefined);

  async take(): Promise<void> {
    if (this.working()) return;
    this.awaitedAt.set(this.saved.round()?.guesses.length);
    try {
      await this.saved.fetchDefinition();
      const round = this.saved.latest();
      if (round) this.give(round, await this.workOut(round));
    } catch (error) {
      this.store.refusal.set(messageOf(error));
    } finally {
      this.awaitedAt.set(undefined);
    }
  }

  private async workOut(round: Round): Promise<Hint | undefined> {
    const game = this.store.rules.id;
    const { nextHint, solverHint } = await import('@engine/guessing/hints');
    const step = nextHint(game, round, round.list !== null);
    if (step !== 'solver') return step;
    const { Advice } = await import('./advice');
    const move = await this.injector.get(Advice).bestMove(game, round);
    return move && solverHint(move, round.guesses.length);
  }

  private give(round: Round, hint: Hint | undefined): void {
    if (!hint) return this.store.refusal.set('There are no more hints until you make a guess.');
    this.saved.change(round, (now) => withHint(now, hint));
  }
}

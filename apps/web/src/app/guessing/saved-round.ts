import { inject, Injectable } from '@angular/core';
import { RESULTS_SAVE, withResult } from '@engine/guessing/results';
import { type Round, ROUND_SAVE } from '@engine/guessing/round';
import { Saves } from '../storage/saves';
import { MODE } from './modes/mode';
import { RULES } from './rules';

/** The round's save. Every change passes through here, so every finished round is counted. */
@Injectable()
export class SavedRound {
  private readonly rules = inject(RULES);
  private readonly slot = inject(Saves).slot(`${this.rules.id}.${inject(MODE).save}`, ROUND_SAVE);
  private readonly finished = inject(Saves).slot(`${this.rules.id}.results`, RESULTS_SAVE);

  readonly round = this.slot.value;
  readonly results = this.finished.value;

  /** Catches up with other tabs first. */
  latest(): Round | undefined {
    return this.slot.refresh();
  }

  /** Does nothing if another round has taken this one's place, here or in another tab. */
  change({ id }: Round, change: (round: Round) => Round): void {
    const round = this.latest();
    if (round?.id === id) this.replace(change(round));
  }

  replace(round: Round): void {
    this.slot.update(() => round);
    if (this.rules.status(round) === 'playing') return;
    this.finished.update((results = []) => withResult(results, this.rules, round, Date.now()));
  }
}

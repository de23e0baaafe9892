import { computed, inject, Injectable } from '@angular/core';
import { RESULTS_SAVE, withResult } from '@engine/guessing/results';
import { type Round, ROUND_SAVE } from '@engine/guessing/round';
import { DEFAULT_BANK } from '@engine/words/bank';
import { firstValueFrom } from 'rxjs';
import { Saves } from '../storage/saves';
import { BuiltInWords } from '../words/built-in-words';
import { MODE } from './modes/mode';
import { RULES } from './rules';

/** The round's save. Every change passes through here, so every finished round is counted. */
@Injectable()
export class SavedRound {
  private readonly rules = inject(RULES);
  private readonly builtIn = inject(BuiltInWords);
  private readonly slot = inject(Saves).slot(`${this.rules.id}.${inject(MODE).save}`, ROUND_SAVE);
  private readonly finished = inject(Saves).slot(`${this.rules.id}.results`, RESULTS_SAVE);

  readonly round = this.slot.value;
  readonly status = computed(() => {
    const round = this.round();
    return round && this.rules.status(round);
  });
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

  /** The page's copy of the bank leaves definitions out. If this fails, a reload tries again. */
  async fetchDefinition(): Promise<void> {
    const round = this.round();
    if (round?.definition !== null || round.list !== DEFAULT_BANK.id) return;
    if (round.kind === 'evil' && this.status() === 'playing') return;
    const definition = await firstValueFrom(this.builtIn.definitionOf(round.word)).catch(
      () => null,
    );
    if (definition !== null) this.change(round, (now) => ({ ...now, definition }));
  }
}

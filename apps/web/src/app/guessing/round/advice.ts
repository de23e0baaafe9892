import { inject, Injectable } from '@angular/core';
import type { Review } from '@engine/guessing/advisor';
import type { Rules } from '@engine/guessing/game';
import { poolFilterOf } from '@engine/guessing/pool';
import type { Round } from '@engine/guessing/round';
import type { Move } from '@engine/guessing/solver';
import type { Deductions } from '@engine/guessing/wordle/deductions/deduce';
import type { Claim, Grounds } from '@engine/guessing/wordle/deductions/grounds';
import { shownOf } from '@engine/guessing/wordle/shown';
import { matchesFilter } from '@engine/words/filter';
import type { Language } from '@engine/words/letters';
import type { Remote } from 'comlink';
import { firstValueFrom } from 'rxjs';
import { WorkerClient } from '../../core/workers/worker-client';
import { Problem } from '../../ui/problem';
import { Lists } from '../../core/words/lists';
import type { Tasks } from './advice.worker';
import { describeNoList } from './wording';

/** The solver's answers, from a worker. */
@Injectable({ providedIn: 'root' })
export class Advice {
  private readonly lists = inject(Lists);
  private readonly worker = new WorkerClient<Tasks>(
    () => new Worker(new URL('./advice.worker', import.meta.url), { type: 'module' }),
  );

  deduce(round: Round, signal?: AbortSignal): Promise<Deductions> {
    return this.worker.run((tasks) => tasks.deduce(shownOf(round), round.filter), signal);
  }

  groundsFor(round: Round, claim: Claim, signal?: AbortSignal): Promise<Grounds> {
    return this.worker.run(
      (tasks) => tasks.groundsFor(shownOf(round), claim, round.filter),
      signal,
    );
  }

  wordsLeft(rules: Rules, round: Round, signal?: AbortSignal): Promise<number> {
    return this.consult(rules, round, (tasks) => tasks.wordsLeft(round), signal);
  }

  bestMove(rules: Rules, round: Round, signal?: AbortSignal): Promise<Move | undefined> {
    return this.consult(rules, round, (tasks) => tasks.bestMove(round), signal);
  }

  review(rules: Rules, round: Round, signal?: AbortSignal): Promise<Review> {
    return this.consult(rules, round, (tasks) => tasks.review(round), signal);
  }

  /** Gives nothing for a word that the simulated player can't play. */
  par(
    rules: Rules,
    word: string,
    known: readonly string[],
    language: Language,
    signal?: AbortSignal,
  ): Promise<number | undefined> {
    return this.worker.run((tasks) => tasks.par(rules.id, word, known, language), signal);
  }

  private async consult<T>(
    rules: Rules,
    round: Round,
    ask: (tasks: Remote<Tasks>) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const words = round.list === null ? [] : await firstValueFrom(this.lists.wordsOf(round.list));
    const target = words.find(({ word }) => word === round.word);
    if (!target) throw new Problem(describeNoList());
    const known = poolFilterOf(round);
    // The list may have been graded anew since the round began.
    const filter = matchesFilter(target, known) ? known : {};
    return this.worker.runPrepared(
      [rules, words, JSON.stringify(filter), round.language],
      (tasks) => tasks.prepare(rules.id, words, filter, round.language),
      ask,
      signal,
    );
  }
}

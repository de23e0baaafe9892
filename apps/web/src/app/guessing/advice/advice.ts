import { inject, Injectable } from '@angular/core';
import type { Move, Review } from '@engine/guessing/advisor';
import type { GameId } from '@engine/guessing/game';
import type { Round } from '@engine/guessing/round';
import { clueFor } from '@engine/wordle/clue';
import type { Deductions } from '@engine/wordle/deductions';
import { matchesFilter } from '@engine/words/pick';
import type { Remote } from 'comlink';
import { firstValueFrom } from 'rxjs';
import { Background } from '../../site/background';
import { Problem } from '../../site/problem';
import { Lists } from '../../words/lists';
import type { Tasks } from './advice.worker';
import { NO_LIST } from './no-list';

/** The solver's answers, from a worker. */
@Injectable({ providedIn: 'root' })
export class Advice {
  private readonly lists = inject(Lists);
  private readonly worker = new Background<Tasks>(
    () => new Worker(new URL('./advice.worker', import.meta.url), { type: 'module' }),
  );

  deduce({ word, guesses, filter }: Round): Promise<Deductions> {
    const clues = guesses.map((guess) => ({ guess, clue: clueFor(word, guess) }));
    return this.worker.run((tasks) => tasks.deduce(clues, filter));
  }

  wordsLeft(game: GameId, round: Round): Promise<number> {
    return this.consult(game, round, (tasks) => tasks.wordsLeft(round));
  }

  bestMove(game: GameId, round: Round): Promise<Move | undefined> {
    return this.consult(game, round, (tasks) => tasks.bestMove(round));
  }

  review(game: GameId, round: Round): Promise<Review> {
    return this.consult(game, round, (tasks) => tasks.review(round));
  }

  private async consult<T>(
    game: GameId,
    round: Round,
    ask: (tasks: Remote<Tasks>) => Promise<T>,
  ): Promise<T> {
    const words = round.list === null ? [] : await firstValueFrom(this.lists.wordsOf(round.list));
    const target = words.find(({ word }) => word === round.word);
    if (!target) throw new Problem(NO_LIST);
    // The list may have been graded anew since the round began.
    const filter = matchesFilter(target, round.filter) ? round.filter : {};
    return this.worker.runPrepared(
      [game, words, JSON.stringify(filter)],
      (tasks) => tasks.prepare(game, words, filter),
      ask,
    );
  }
}

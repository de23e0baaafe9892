import type { Advisor } from '@engine/guessing/advisor';
import { createAdvisor, PARS } from '@engine/guessing/registry/advisors';
import type { Game } from '@engine/guessing/game';
import { type GameId, GUESSING_GAMES } from '@engine/guessing/registry/games';
import { deduce } from '@engine/guessing/wordle/deductions/deduce';
import { groundsFor } from '@engine/guessing/wordle/deductions/grounds';
import type { WordFilter } from '@engine/words/filter';
import type { Language } from '@engine/words/letters';
import type { Word } from '@engine/words/word';
import { expose } from 'comlink';

let advisor: Advisor;

const tasks = {
  deduce,
  groundsFor,
  par: (game: string, word: string, words: readonly string[], language: Language) =>
    PARS[game as GameId](word, words, language),
  /** Comes before the three below, which answer for this list. */
  prepare(game: string, words: readonly Word[], filter: WordFilter, language: Language): void {
    advisor = createAdvisor(GUESSING_GAMES[game as GameId], words, filter, language);
  },
  wordsLeft: (game: Game) => advisor.wordsLeft(game),
  bestMove: (game: Game) => advisor.bestMove(game),
  review: (game: Game) => advisor.review(game),
};

export type Tasks = typeof tasks;

expose(tasks);

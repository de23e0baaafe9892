import { type Advisor, createAdvisor } from '@engine/guessing/advisor';
import type { Game } from '@engine/guessing/game';
import { deduce } from '@engine/wordle/deductions';
import { expose } from 'comlink';

let advisor: Advisor;

const tasks = {
  deduce,
  /** Comes before the three below, which answer for this list. */
  prepare: (...list: Parameters<typeof createAdvisor>) => void (advisor = createAdvisor(...list)),
  wordsLeft: (game: Game) => advisor.wordsLeft(game),
  bestMove: (game: Game) => advisor.bestMove(game),
  review: (game: Game) => advisor.review(game),
};

export type Tasks = typeof tasks;

expose(tasks);

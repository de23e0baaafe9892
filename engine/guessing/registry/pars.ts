// Apart from the games' rules, so that only a worker loads the simulated players.

import { twoggPar } from '../twogg/par';
import { wordlePar } from '../wordle/par';
import type { Language } from '../../words/letters';
import type { GameId } from './games';

/** A word's par, for a player who knows it and these words. */
export const PARS: Record<
  GameId,
  (word: string, words: readonly string[], language?: Language) => number | undefined
> = {
  twogg: twoggPar,
  wordle: wordlePar,
};

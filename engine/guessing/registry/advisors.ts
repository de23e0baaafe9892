// Apart from the games' rules, so that the page loads no solver or simulated player outside its worker.

import { type Advisor, advisorWith } from '../advisor';
import type { Rules } from '../game';
import { twoggPar } from '../twogg/par';
import { shownOf as twoggShownOf, TwoggSolver } from '../twogg/solver';
import { wordlePar } from '../wordle/par';
import { shownOf as wordleShownOf } from '../wordle/shown';
import { WordleSolver } from '../wordle/solver';
import { matcherOf, type WordFilter } from '../../words/filter';
import type { Language } from '../../words/letters';
import type { Word } from '../../words/word';
import type { GameId } from './games';

/** The target is among the words that match the filter. A move may be any of the words. */
export function createAdvisor(
  rules: Rules,
  words: readonly Word[],
  filter: WordFilter,
  language?: Language,
): Advisor {
  const moves = words.map(({ word }) => word);
  const targets = words.filter(matcherOf(filter)).map(({ word }) => word);
  switch (rules.id as GameId) {
    case 'twogg':
      return advisorWith(rules, new TwoggSolver(targets, language), twoggShownOf);
    case 'wordle':
      return advisorWith(rules, new WordleSolver(moves, targets, language), wordleShownOf);
  }
}

/** A word's par, for a player who knows that word and the others given. */
export const PARS = { twogg: twoggPar, wordle: wordlePar } satisfies Record<GameId, unknown>;

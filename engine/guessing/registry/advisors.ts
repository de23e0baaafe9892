// Apart from the games' rules, so that the page loads no solver outside its worker.

import { type Advisor, advisorWith } from '../advisor';
import type { HelpedGame, Rules } from '../game';
import { givenLetters } from '../shown';
import { solverOfGames, type Solver } from '../solver';
import { boardOf } from '../twogg/game';
import { TwoggSolver } from '../twogg/solver';
import { shownOf } from '../wordle/shown';
import { WordleSolver } from '../wordle/solver';
import { matchesFilter, type WordFilter } from '../../words/filter';
import type { Language } from '../../words/letters';
import type { Word } from '../../words/word';
import type { GameId } from './games';

/** The word is one of `targets`, and a move may be any of `words`. */
type CreateSolver = (
  words: readonly string[],
  targets: readonly string[],
  language: Language,
) => Solver<HelpedGame>;

const SOLVERS: Record<GameId, CreateSolver> = {
  twogg: (_words, targets, language) =>
    solverOfGames(new TwoggSolver(targets, language), (game) => ({
      board: boardOf(game.word, game.guesses, language),
      guesses: game.guesses,
      letters: givenLetters(game).map(({ letter }) => letter),
    })),
  wordle: (words, targets, language) =>
    solverOfGames(new WordleSolver(words, targets, language), shownOf),
};

/** The target is among the words that match the filter. A move may be any of the words. */
export function createAdvisor(
  rules: Rules,
  words: readonly Word[],
  filter: WordFilter,
  language?: Language,
): Advisor {
  const solver = SOLVERS[rules.id as GameId](
    words.map(({ word }) => word),
    words.filter((word) => matchesFilter(word, filter)).map(({ word }) => word),
    language,
  );
  return advisorWith(rules, solver);
}

import type { Rules } from '../guessing/game';
import { askedWith } from '../guessing/solver';
import { lettersOf } from '../words/letters';
import { evilWord } from './evil';
import { cluesOf, guess, picture, status } from './game';
import { WordleSolver } from './solver';

export const wordle: Rules = {
  id: 'wordle',
  name: 'Slightly-Evil Wordle',
  firstDifficulty: undefined,
  scoring: { unit: 'guesses', bars: [1, 5, 7, 10, 15, 20, 30, Infinity] },
  score: ({ guesses }) => guesses.length,
  status,
  guess,
  letterHints: ({ word }) => lettersOf(word).map((letter, place) => ({ letter, place })),
  picture,
  evilWord,
  createSolver: (words, targets) => askedWith(new WordleSolver(words, targets), cluesOf),
};

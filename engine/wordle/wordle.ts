import type { Rules } from '../guessing/game';
import { askedWith } from '../guessing/solver';
import { evilWord } from './evil';
import { guess, picture, status } from './game';
import { letterHints, shownOf } from './shown';
import { WordleSolver } from './solver';

export const wordle: Rules = {
  id: 'wordle',
  name: 'Slightly-Evil Wordle',
  firstDifficulty: undefined,
  easyWords: { difficulty: 'easy' },
  scoring: { unit: 'guesses', bars: [1, 5, 7, 10, 15, 20, 30, Infinity] },
  score: ({ guesses }) => guesses.length,
  status,
  guess,
  letterHints,
  picture,
  evilWord,
  createSolver: (words, targets) => askedWith(new WordleSolver(words, targets), shownOf),
};

import type { Rules } from '../game';
import { evilWord } from './evil';
import { guess, picture, status } from './game';
import { letterHints } from './shown';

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
};

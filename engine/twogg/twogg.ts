import type { Rules } from '../guessing/game';
import { askedWith } from '../guessing/solver';
import { lettersOf } from '../words/letters';
import { evilWord } from './evil';
import { boardOf, guess, MAX_MISSES, missesOf, status, timesIn } from './game';
import { TwoggSolver } from './solver';

export const twogg: Rules = {
  id: 'twogg',
  name: 'TWoGG',
  firstDifficulty: 'easy',
  scoring: { unit: 'misses', bars: Array.from({ length: MAX_MISSES + 1 }, (_, misses) => misses) },
  score: (game) => missesOf(game).length,
  status,
  guess,
  letterHints: ({ word, guesses }) =>
    [...new Set(lettersOf(word))]
      .filter((letter) => !guesses.includes(letter))
      .map((letter) => ({ letter })),
  picture: ({ word, guesses }) =>
    guesses.map((letter) => (timesIn(word, letter) > 0 ? '🎈' : '💥')).join(''),
  evilWord,
  createSolver: (_words, targets) =>
    askedWith(new TwoggSolver(targets), ({ word, guesses }) => ({
      board: boardOf(word, guesses),
      guesses,
    })),
};

import { keepMost, withWordOf } from '../guessing/evil';
import type { Game, Rules } from '../guessing/game';
import { givenLetters } from '../guessing/shown';
import { askedWith } from '../guessing/solver';
import { EASY_WORDS } from '../words/easy';
import { lettersOf } from '../words/letters';
import { boardOf, guess, MAX_MISSES, missesOf, status, timesIn } from './game';
import { TwoggSolver } from './solver';

export const twogg: Rules = {
  id: 'twogg',
  name: 'TWoGG',
  firstDifficulty: 'easy',
  easyWords: EASY_WORDS,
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
    askedWith(new TwoggSolver(targets), (game) => ({
      board: boardOf(game.word, game.guesses),
      guesses: game.guesses,
      letters: givenLetters(game).map(({ letter }) => letter),
    })),
};

function evilWord(pool: readonly string[], game: Game, guess: string): string {
  const board = boardOf(game.word, game.guesses);
  return keepMost(
    withWordOf(game, pool).filter((word) => boardOf(word, game.guesses) === board),
    game,
    (word) => boardOf(word, [guess]),
    (word) => timesIn(word, guess),
  );
}

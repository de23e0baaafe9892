import { keepMost, withWordOf } from '../guessing/evil';
import type { Game, Rules } from '../guessing/game';
import { EASY_WORDS } from '../words/easy';
import { lettersOf } from '../words/letters';
import { boardOf, guess, MAX_MISSES, missesOf, status, timesIn } from './game';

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

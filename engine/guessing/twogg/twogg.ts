import { wordOfLargestGroup, withWordOf } from '../evil';
import type { Game, Rules } from '../game';
import { EASY_WORDS } from '../../words/filter';
import { lettersOf } from '../../words/letters';
import { boardOf, guess, MAX_MISSES, missesOf, status, timesIn } from './game';

export const twogg: Rules = {
  id: 'twogg',
  name: 'TWoGG',
  firstDifficulty: 'easy',
  easyWords: EASY_WORDS,
  scoring: {
    unit: 'misses',
    bars: Array.from({ length: MAX_MISSES + 1 }, (_, misses) => misses),
    brilliant: 2,
    usualPar: 4,
  },
  score: (game) => missesOf(game).length,
  status,
  guess,
  letterHints: ({ word, guesses, language }) =>
    [...new Set(lettersOf(word, language))]
      .filter((letter) => !guesses.includes(letter))
      .map((letter) => ({ letter })),
  picture: ({ word, guesses, language }) =>
    guesses.map((letter) => (timesIn(word, letter, language) > 0 ? '🎈' : '💥')).join(''),
  evilWord,
};

function evilWord(pool: readonly string[], game: Game, guess: string): string {
  const { guesses, language } = game;
  const board = boardOf(game.word, guesses, language);
  return wordOfLargestGroup(
    withWordOf(game, pool).filter((word) => boardOf(word, guesses, language) === board),
    game,
    (word) => boardOf(word, [guess], language),
    (word) => timesIn(word, guess, language),
  );
}

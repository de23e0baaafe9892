import { keepMost, withWordOf } from '../guessing/evil';
import type { Game } from '../guessing/game';
import { boardOf, timesIn } from './game';

export function evilWord(pool: readonly string[], game: Game, guess: string): string {
  const board = boardOf(game.word, game.guesses);
  return keepMost(
    withWordOf(game, pool).filter((word) => boardOf(word, game.guesses) === board),
    game,
    (word) => boardOf(word, [guess]),
    (word) => timesIn(word, guess),
  );
}

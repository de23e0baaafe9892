import { keepMost, withWordOf } from '../guessing/evil';
import type { Game } from '../guessing/game';
import { boardOf } from './board';
import { timesIn } from './game';

/** The word that an evil game holds once it has answered this guess. `game` is from before it. */
export function dodge(pool: readonly string[], game: Game, guess: string): string {
  const board = boardOf(game.word, game.guesses);
  return keepMost(
    withWordOf(game, pool).filter((word) => boardOf(word, game.guesses) === board),
    game,
    (word) => boardOf(word, [guess]),
    (word) => timesIn(word, guess),
  );
}

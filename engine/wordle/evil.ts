import { keepMost, withWordOf } from '../guessing/evil';
import type { Game } from '../guessing/game';
import { keyOf } from '../words/letters';
import { clueFor } from './clue';
import { codeOf } from './clue-code';

/** The word that an evil game holds once it has answered this guess. `game` is from before it. */
export function dodge(pool: readonly string[], game: Game, guess: string): string {
  let words = withWordOf(game, pool);
  for (const earlier of game.guesses) {
    const answer = answerTo(earlier);
    const given = answer(game.word);
    words = words.filter((word) => answer(word) === given);
  }
  const key = keyOf(guess);
  // If only the guess itself is left, the game keeps its word and is won.
  const others = words.filter((word) => keyOf(word) !== key);
  return keepMost(others, game, answerTo(guess), answerTo(guess));
}

function answerTo(guess: string): (word: string) => number {
  const key = keyOf(guess);
  return (word) => codeOf(clueFor(word, key));
}

import { placesOf } from '../twogg/game';
import { twogg } from '../twogg/twogg';
import { clueFor } from '../wordle/clue';
import type { Game, Rules } from '../game';

/** What the player has been told, by the rules alone, as a text to compare. */
export function answersOf(rules: Rules, game: Game): string {
  return JSON.stringify(
    rules === twogg
      ? placesOf(game).map(({ character, state }) => (state === 'blank' ? null : character))
      : game.guesses.map((guess) => clueFor(game.word, guess)),
  );
}

export function fitting(rules: Rules, words: readonly string[], game: Game): string[] {
  return words.filter((word) => answersOf(rules, { ...game, word }) === answersOf(rules, game));
}

/** Refused guesses are passed over. */
export function play(rules: Rules, game: Game, inputs: readonly string[]): Game {
  return inputs.reduce((before, input) => {
    const after = rules.guess(before, input);
    return after.ok ? after.value : before;
  }, game);
}

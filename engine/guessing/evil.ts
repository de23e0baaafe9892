import { randomItem, seededRandom } from '../random';
import type { Game } from './game';
import { groupBy } from '../group';

/**
 * A word from the largest group that gives one answer. On a tie, the group whose answer is the
 * least help wins. The game's word seeds the draw, so that games differ.
 */
export function wordOfLargestGroup(
  words: readonly string[],
  game: Game,
  answerOf: (word: string) => string | number,
  helpOf: (word: string) => number,
): string {
  let kept = { words: [] as string[], help: Infinity };
  for (const group of groupBy(words, answerOf).values()) {
    const help = helpOf(group[0] ?? game.word);
    const lead = group.length - kept.words.length || kept.help - help;
    if (lead > 0) kept = { words: group, help };
  }
  return randomItem(kept.words, seededRandom(`${game.word} ${game.guesses.length}`)) ?? game.word;
}

/** The pool, with the game's word even if the list has lost it. */
export function withWordOf(game: Game, pool: readonly string[]): readonly string[] {
  return pool.includes(game.word) ? pool : [...pool, game.word];
}

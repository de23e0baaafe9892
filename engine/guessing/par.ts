// Par is the middle score of several games by a simulated player of human limits.

import { type Random, sample, seededRandom } from '../random';
import { keyOf, type Language } from '../words/letters';

const GAMES = 15;
const MAX_KNOWN = 20_000;

/**
 * Seeded by the word, so that par is the same everywhere. `player` is given the folded word and
 * the folded words that it knows, that one among them, and gives a function that plays one game.
 */
export function medianScore(
  word: string,
  words: readonly string[],
  language: Language,
  player: (key: string, known: readonly string[]) => (random: Random) => number,
): number {
  const key = keyOf(word, language);
  const random = seededRandom(`par:${key}`);
  const known = words.length > MAX_KNOWN ? sample(words, MAX_KNOWN, random) : words;
  const play = player(key, [...new Set([...known.map((other) => keyOf(other, language)), key])]);
  const scores = Array.from({ length: GAMES }, () => play(random)).sort((a, b) => a - b);
  return scores[(GAMES - 1) / 2] ?? 0;
}

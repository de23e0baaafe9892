// Par is the middle score of several games by a simulated player of human limits.

import { type Random, sample, seededRandom } from '../random';
import { keyOf, type Language } from '../words/letters';

/** Sets up a player who knows these words, the word among them. Each call then plays one game. */
export type ParPlayer = (word: string, known: readonly string[]) => (random: Random) => number;

const GAMES = 15;
const MAX_KNOWN = 20_000;

/** Seeded by the word, so that it is the same everywhere. The player gets folded letters only. */
export function medianScore(
  player: ParPlayer,
  word: string,
  words: readonly string[],
  language?: Language,
): number {
  const key = keyOf(word, language);
  const random = seededRandom(`par:${key}`);
  const known = words.length > MAX_KNOWN ? sample(words, MAX_KNOWN, random) : words;
  const play = player(key, [...new Set([...known.map((other) => keyOf(other, language)), key])]);
  const scores = Array.from({ length: GAMES }, () => play(random)).sort((a, b) => a - b);
  return scores[(GAMES - 1) / 2] ?? 0;
}

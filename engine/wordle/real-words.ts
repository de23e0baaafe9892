import { keyOf } from '../words/letters';

/** Tells whether a guess passes "real words only". Give it the target and its list's words too. */
export function realWords(words: Iterable<string>): (guess: string) => boolean {
  const keys = new Set(Array.from(words, keyOf));
  return (guess) => keys.has(keyOf(guess));
}

import { seededRandom } from '../../random';

/** The first two moves for one list, found by a longer search than a player would wait for. */
export interface OpeningBook {
  readonly fingerprint: string;
  readonly first: string;
  /** By the code of the first move's clue. */
  readonly second: Readonly<Record<number, string>>;
}

/** Changes with any word of the list, but not with their order. */
export function fingerprintOf(words: readonly string[]): string {
  let sum = 0;
  for (const word of words) sum = (sum + seededRandom(word)() * 2 ** 32) >>> 0;
  return `${words.length}-${sum.toString(16)}`;
}

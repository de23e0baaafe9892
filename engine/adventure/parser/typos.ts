// A slip of the fingers is corrected. Another word that happens to be close (`bake`, `shelf`) is
// not, since acting on a wrong guess is worse than asking.

import { editDistance } from '../../spelling';
import type { Lexicon } from './lexicon';
import { COMPASS, GRAMMAR_WORDS, OFF_COMPASS, QUESTION_WORDS, table } from './words';

const KEY_ROWS = 'qwertyuiop asdfghjkl zxcvbnm';

/** Everyday words that are one slip from a command. */
const NEAR_MISSES = table('have wonder wet easy eats best tale drip droop user loop');

export function isKnown(word: string, { verbs, nouns }: Lexicon): boolean {
  const tables = [verbs, nouns, COMPASS, OFF_COMPASS, GRAMMAR_WORDS, QUESTION_WORDS];
  return tables.some((words) => words.has(word));
}

/** The candidate that an unknown word is clearly a slip for, if all that fit mean the same. */
export function corrected(
  word: string,
  candidates: Iterable<string>,
  lexicon: Lexicon,
  meaningOf: (candidate: string) => unknown = (candidate) => candidate,
): string | undefined {
  if (isKnown(word, lexicon) || NEAR_MISSES.includes(word)) return undefined;
  const near = [...candidates].filter((candidate) => isSlip(word, candidate));
  const swaps = near.filter((candidate) => hasSameLetters(word, candidate));
  const best = swaps.length > 0 ? swaps : near;
  return new Set(best.map(meaningOf)).size === 1 ? best[0] : undefined;
}

function isSlip(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1 || editDistance(typed, meant) !== 1) return false;
  if (hasSameLetters(typed, meant)) return true;
  if (Math.min(typed.length, meant.length) < 3 || typed[0] !== meant[0]) return false;
  if (typed.length !== meant.length || meant.length > 5) return true;
  const at = [...typed].findIndex((letter, index) => letter !== meant[index]);
  const [hit, missed] = [typed.charAt(at), meant.charAt(at)];
  // `kee` and `kei` sound like `key`.
  if (at === typed.length - 1 && missed === 'y' && 'ei'.includes(hit)) return true;
  return KEY_ROWS.includes(hit + missed) || KEY_ROWS.includes(missed + hit);
}

function hasSameLetters(one: string, other: string): boolean {
  return [...one].sort().join() === [...other].sort().join();
}

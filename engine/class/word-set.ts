// A hand-in names its list by the words alone, which is all that every copy of a list shares.

import type { ClassResults } from './saves';

const SETS_KEPT = 10;
/** Keeping the sets of a longer list would crowd out the list itself. */
const MAX_WORDS_KEPT = 500;

/** In an order that no locale changes. */
export function wordSetOf(words: readonly { readonly word: string }[]): string[] {
  return [...new Set(words.map(({ word }) => word))].sort();
}

export function isSameSet(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((word, place) => word === other[place]);
}

/** Remembers words that the list has had, so that a pupil's copy of them is still known. */
export function withWordSet(results: ClassResults, wordSet: readonly string[]): ClassResults {
  if (wordSet.length > MAX_WORDS_KEPT) return results;
  const others = results.wordSets.filter((other) => !isSameSet(other, wordSet));
  return { ...results, wordSets: [[...wordSet], ...others].slice(0, SETS_KEPT) };
}

// Changes to the hand-ins of one list. A pass counts once, under the name that it first came with.
// A hand-in names its list by the words alone, which is all that every copy of a list shares.

import type { ClassResults, HandIn } from './saves';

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

export function withHandIn(results: ClassResults, added: HandIn): ClassResults {
  const { handIns } = results;
  const here = handIns.find(({ pass }) => pass === added.pass);
  if (!here) return { ...results, handIns: [...handIns, added] };

  // Only a missed word can change within a pass, so its links may come in any order.
  const mended = here.missed.filter((word) => added.mended.includes(word));
  if (mended.length === 0) return results;
  const merged = {
    ...here,
    mended: [...here.mended, ...mended],
    missed: here.missed.filter((word) => !mended.includes(word)),
  };
  return { ...results, handIns: handIns.map((other) => (other === here ? merged : other)) };
}

export function withoutPasses(results: ClassResults, passes: readonly string[]): ClassResults {
  return { ...results, handIns: results.handIns.filter(({ pass }) => !passes.includes(pass)) };
}

export function mergeClassResults(here: ClassResults, imported: ClassResults): ClassResults {
  const wordSets = [...here.wordSets, ...imported.wordSets];
  return imported.handIns.reduce(withHandIn, wordSets.reduceRight(withWordSet, here));
}

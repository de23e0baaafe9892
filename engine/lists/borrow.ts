// An English word with no definition can borrow the built-in dictionary's.

import { DEFAULT_BANK } from '../words/bank';
import { type Dictionary, meaningOf } from '../words/dictionary';
import { baseLanguage } from '../words/letters';
import { isForeignSmallWord } from '../words/translation';
import type { Word } from '../words/word';
import { clueMaker } from './form-clue';

/** An English list may have a `café` or a `siesta`, but has more English words than this for each. */
const ENGLISH_PER_FOREIGN = 5;

/** A list in another language may not, since French `pain` is not English `pain`. */
export function mayBorrow(words: readonly Word[], language: string | null): boolean {
  const mayBeEnglish = language === null || baseLanguage(language) === DEFAULT_BANK.language;
  return mayBeEnglish && words.some(({ definition }) => definition === null);
}

/** By word, a clue for each that has no definition and is in the dictionary. */
export function borrowedClues(words: readonly Word[], dictionary: Dictionary): Map<string, string> {
  const clueFor = clueMaker(dictionary);
  return new Map(
    words.flatMap(({ word, definition }) => {
      const meaning = definition === null && meaningOf(word, dictionary);
      return meaning ? [[word, clueFor(word, meaning)]] : [];
    }),
  );
}

/**
 * For a list that names no language. Most of its words must be English, but `die`, `war` and `man`
 * are that by chance, so the rest must not be plainly of another language. `foreign` has the other
 * banks' words. Without them, a word is told only by its accents or as a small word.
 */
export function seemsEnglish(
  words: readonly Word[],
  dictionary: Dictionary,
  foreign: ReadonlySet<string> = new Set(),
): boolean {
  const others = words.map(({ word }) => word).filter((word) => !dictionary.has(word));
  const english = words.length - others.length;
  const isForeign = (word: string): boolean =>
    foreign.has(word) || isForeignSmallWord(word) || /[^ -~]/.test(word);
  return english > others.length && english > others.filter(isForeign).length * ENGLISH_PER_FOREIGN;
}

export function withBorrowed(
  words: readonly Word[],
  definitions: ReadonlyMap<string, string>,
): Word[] {
  return words.map((word) => {
    const definition = word.definition === null && definitions.get(word.word);
    return definition ? { ...word, definition, isBorrowed: true } : word;
  });
}

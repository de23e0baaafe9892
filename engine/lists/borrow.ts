// An English word with no definition can borrow the built-in bank's.

import { DEFAULT_BANK } from '../words/bank';
import { baseLanguage } from '../words/letters';
import type { Word } from '../words/word';

export interface BorrowOffer {
  /** The words that have no definition, and are in the bank. */
  readonly found: readonly string[];
  /** How many words have no definition. */
  readonly lacking: number;
  /** The list is English, or seems to be. */
  readonly isAdvised: boolean;
}

/** A list in another language may not, since French `pain` is not English `pain`. */
export function mayBorrow(words: readonly Word[], language: string | null): boolean {
  const mayBeEnglish = language === null || baseLanguage(language) === DEFAULT_BANK.language;
  return mayBeEnglish && words.some(({ definition }) => definition === null);
}

export function borrowOffer(
  words: readonly Word[],
  language: string | null,
  bank: readonly Word[],
): BorrowOffer {
  const banked = new Set(bank.map(({ word }) => word));
  const known = words.filter(({ word }) => banked.has(word));
  return {
    found: known.filter(({ definition }) => definition === null).map(({ word }) => word),
    lacking: words.filter(({ definition }) => definition === null).length,
    isAdvised: language !== null || known.length > words.length / 2,
  };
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

// On a user's list, no word comes twice until the list is used up.

import * as v from 'valibot';
import type { Random } from '../random';
import type { Format } from '../storage/format';
import { indexWords, matchesFilter, pickWord, type WordFilter } from './pick';
import type { Word } from './word';

/** The words that one game has dealt from one list, oldest first. */
export const DEALT_SAVE: Format<readonly string[]> = { version: 1, schema: v.array(v.string()) };

export interface Deal {
  readonly word: Word;
  /** With the new word, and without any that have left the list. */
  readonly dealt: readonly string[];
}

/** Takes the `offered` word if it is still to come, and otherwise picks one that is. */
export function deal(
  words: readonly Word[],
  filter: WordFilter,
  dealt: readonly string[],
  random: Random,
  offered?: string,
): Deal | undefined {
  const matching = words.filter((word) => matchesFilter(word, filter));
  const seen = new Set(dealt);
  const usedUp = matching.every(({ word }) => seen.has(word));
  if (usedUp) for (const { word } of matching) seen.delete(word);

  const unseen = matching.filter(({ word }) => !seen.has(word));
  const pool = unseen.length > 1 ? unseen.filter(({ word }) => word !== dealt.at(-1)) : unseen;
  const word = pool.find(({ word }) => word === offered) ?? pickWord(indexWords(pool), {}, random);
  const listed = new Set(words.map(({ word }) => word));
  return word && { word, dealt: [...[...seen].filter((old) => listed.has(old)), word.word] };
}

// On a user's list, no word comes twice until the list is used up.

import * as z from 'zod/mini';
import type { Random } from '../random';
import type { Format } from '../formats/format';
import { matcherOf, matchesFilter, type WordFilter } from './filter';
import { indexWords, pickWord } from './pick';
import type { Word } from './word';

/** The words that one game has dealt from one list, oldest first. */
export const DEALT_SAVE: Format<readonly string[]> = { version: 1, schema: z.array(z.string()) };

/** The words that are still to come, or once all have come, all but the last. */
export function undealt(words: readonly Word[], dealt: readonly string[]): readonly Word[] {
  const seen = new Set(dealt);
  const pools = [
    words.filter(({ word }) => !seen.has(word)),
    words.filter(({ word }) => word !== dealt.at(-1)),
  ];
  return pools.find(({ length }) => length > 0) ?? words;
}

export function pickUndealt(
  words: readonly Word[],
  filter: WordFilter,
  dealt: readonly string[],
  random: Random,
): Word | undefined {
  const matching = words.filter(matcherOf(filter));
  return pickWord(indexWords(undealt(matching, dealt)), {}, random);
}

/** A repeat starts the matching words over. Words that left the list are dropped. */
export function withDealt(
  words: readonly Word[],
  filter: WordFilter,
  dealt: readonly string[],
  word: string,
): readonly string[] {
  const isRepeat = dealt.includes(word);
  const counted = words.filter((listed) => !(isRepeat && matchesFilter(listed, filter)));
  const kept = new Set(counted.map((listed) => listed.word));
  return [...dealt.filter((old) => old !== word && kept.has(old)), word];
}

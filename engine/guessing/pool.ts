// The words that a round can be about. Choices that each have words can together leave next to none.

import { bankOf } from '../words/bank';
import { matcherOf, type WordFilter, withUsualLength } from '../words/filter';
import type { Word } from '../words/word';
import type { RoundSetup } from './round';

/** With fewer words, a player would soon know them all. */
export const MIN_POOL = 5;

/** The filter as the API reads it for this list. */
export function onList(list: string | null, filter: WordFilter): WordFilter {
  return withUsualLength(filter, bankOf(list ?? '')?.usualMinLength);
}

/** What the word is known to match. A friend may choose one of any length. */
export function poolFilterOf({ kind, list, filter }: RoundSetup): WordFilter {
  return kind === 'challenge' ? filter : onList(list, filter);
}

/** Whether it is a built-in list, of which the filter may leave only a few words. */
export function isNarrow(list: string, filter: WordFilter): boolean {
  const { topic, difficulty, familiarity, minLength, maxLength } = filter;
  const hasRange = (minLength ?? maxLength) !== undefined;
  return !!bankOf(list) && (!!topic || (hasRange && !!(difficulty ?? familiarity)));
}

export function hasEnough(words: readonly Word[], list: string, filter: WordFilter): boolean {
  return words.filter(matcherOf(onList(list, filter))).length >= MIN_POOL;
}

/** Lets go of the difficulty, then the lengths, then the topic, but never of words for children. */
export function widen(words: readonly Word[], list: string, asked: WordFilter): WordFilter {
  const { familiarity, topic } = asked;
  const wider = [
    asked,
    { ...asked, difficulty: undefined },
    { familiarity, topic },
    { ...asked, topic: undefined },
    { familiarity },
  ];
  return wider.find((filter) => hasEnough(words, list, filter)) ?? asked;
}

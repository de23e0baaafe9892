// What can be asked of a word. The server, the command line and the page all test words with this.

import type { Difficulty, Familiarity, Word } from './word';

interface FilterValues {
  readonly difficulty: Difficulty;
  readonly minLength: number;
  readonly maxLength: number;
  /** Any one of these. */
  readonly familiarity: readonly Familiarity[];
  readonly topic: string;
}

export type WordFilter = { readonly [Name in keyof FilterValues]?: FilterValues[Name] | undefined };

export function matchesFilter(word: Word, filter: WordFilter): boolean {
  const { difficulty, minLength = 0, maxLength = Infinity, familiarity, topic } = filter;
  return (
    (!difficulty || word.difficulty === difficulty) &&
    word.length >= minLength &&
    word.length <= maxLength &&
    (!familiarity || familiarity.some((level) => level === word.familiarity)) &&
    (!topic || !!word.topics?.includes(topic))
  );
}

export function isSameFilter(one: WordFilter, other: WordFilter): boolean {
  const names = Object.keys({ ...one, ...other }) as (keyof WordFilter)[];
  return names.every((name) => String(one[name]) === String(other[name]));
}

/** A built-in list keeps its shortest words for those who ask for them. */
export function withUsualLength(
  filter: WordFilter,
  usualMinLength: number | undefined,
): WordFilter {
  const allowsUsual = (filter.maxLength ?? Infinity) >= (usualMinLength ?? 0);
  return allowsUsual ? { ...filter, minLength: filter.minLength ?? usualMinLength } : filter;
}

// What can be asked of a word. The server, the command line and the page all test words with this.
// A new filter is a test here and a row in queries/filter-parameters.ts, which the page doesn't
// load. The command line and the page's settings each offer only the filters that they name.

import { keyOf } from './letters';
import { fitsPattern } from './pattern';
import type { Difficulty, Familiarity, PartOfSpeech, Word } from './word';

export interface Filterable extends Omit<Word, 'difficulty'> {
  /** An accepted guess that is no answer has none. */
  readonly difficulty: Difficulty | null;
  /** Its `keyOf`, where that was worth keeping. */
  readonly key?: string;
}

/** Letters are given folded, as `keyOf` gives them. The quickest tests stand first. */
const TESTS = {
  difficulty: (word, difficulty: Difficulty) => word.difficulty === difficulty,
  length: (word, length: number) => word.length === length,
  minLength: (word, length: number) => word.length >= length,
  maxLength: (word, length: number) => word.length <= length,
  edition: (word, edition: number) => (word.edition ?? 1) <= edition,
  syllables: (word, count: number) => word.syllables === count,
  familiarity: (word, levels: readonly Familiarity[]) => levels.some((l) => l === word.familiarity),
  partOfSpeech: (word, part: PartOfSpeech) => word.partsOfSpeech?.includes(part),
  topic: (word, topic: string) => word.topics?.includes(topic),
  rhymesWith: ({ word }, rhymes: (word: string) => boolean) => rhymes(word),
  exclude: (word, keys: readonly string[]) => !keys.includes(keyIn(word)),
  pattern: (word, pattern: string) => fitsPattern(keyIn(word), pattern),
  contains: (word, letters: string) => countIn(keyIn(word), letters) === letters.length,
  without: (word, letters: string) => countIn(keyIn(word), letters) === 0,
  letters: (word, letters: string) => [...keyIn(word)].every((letter) => letters.includes(letter)),
  anagramOf: (word, key: string) => isAnagram(keyIn(word), key),
} satisfies Record<string, (word: Filterable, value: never) => boolean | undefined>;

export function keyIn(word: Filterable): string {
  return word.key ?? keyOf(word.word);
}

/** How much of the text `letters` is found in the key. */
function countIn(key: string, letters: string): number {
  let found = 0;
  for (const letter of letters) if (key.includes(letter)) found += letter.length;
  return found;
}

function isAnagram(key: string, other: string): boolean {
  return key !== other && [...key].sort().join() === [...other].sort().join();
}

export type FilterName = keyof typeof TESTS;
export type FilterValue<Name extends FilterName> = Parameters<(typeof TESTS)[Name]>[1];
export type WordFilter = { readonly [Name in FilterName]?: FilterValue<Name> | undefined };

const NAMES = Object.keys(TESTS) as FilterName[];

/** Built-in words that are easy to guess and that a child knows: `lawsuit` is only the first. */
export const EASY_WORDS: WordFilter = { difficulty: 'easy', familiarity: ['child'] };

/** The filters that have a value. */
export function namesIn(filter: WordFilter): FilterName[] {
  return NAMES.filter((name) => filter[name] !== undefined);
}

/** For testing many words. With `names`, only those filters count. */
export function matcherOf(
  filter: WordFilter,
  names = namesIn(filter),
): (word: Filterable) => boolean {
  const checks = names.map((name) => ({ test: TESTS[name], value: filter[name] as never }));
  return (word) => checks.every(({ test, value }) => test(word, value));
}

export function matchesFilter(word: Filterable, filter: WordFilter): boolean {
  return matcherOf(filter)(word);
}

export function isSameFilter(one: WordFilter, other: WordFilter): boolean {
  return NAMES.every((name) => String(one[name]) === String(other[name]));
}

/** The most letters that a matching word can have. */
export function longestAllowed(filter: WordFilter): number {
  const { length, maxLength, anagramOf, pattern = anagramOf ?? '*' } = filter;
  const places = pattern.includes('*') ? Infinity : [...pattern].length;
  return Math.min(length ?? Infinity, maxLength ?? Infinity, places);
}

/** A built-in list keeps its shortest words for those who ask for them. */
export function withUsualLength(
  filter: WordFilter,
  usualMinLength: number | undefined,
): WordFilter {
  const allowsUsual = longestAllowed(filter) >= (usualMinLength ?? 0);
  return allowsUsual ? { ...filter, minLength: filter.minLength ?? usualMinLength } : filter;
}

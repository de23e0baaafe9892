// Counts and draws for a server, which is asked again and again of a list that may be long. They
// find what `pickWord` does, but take a word's letters from an index and not from a scan.

import { countBits } from '../bits';
import { type RandomInt, sampleIndexes } from '../random';
import { type Filterable, type FilterName, keyIn, matcherOf, type WordFilter } from './filter';
import {
  BLOCK_SIZE,
  indexLetters,
  type LetterIndex,
  withLetters,
  wordsFitting,
} from './letter-index';
import { narrow, type Run, sizeOf, wordAt, type WordIndex } from './pick';

const BY_LETTERS: readonly FilterName[] = ['pattern', 'contains', 'without'];
/** Trials stop before they have cost as much as a search. */
const TRIAL_SHARE = 0.1;
const MAX_TRIALS = 100;

interface LastSearch {
  readonly index: LetterIndex;
  readonly pattern: string;
  readonly fitting: Int32Array;
}

/**
 * A group is indexed when it is first searched by letters. Its last pattern is kept, since a draw
 * that fails tries each of its filters left out.
 */
const lastSearches = new WeakMap<readonly Filterable[], LastSearch>();

export function countWords(index: WordIndex, filter: WordFilter): number {
  return sizeOf(search(index, filter));
}

/** `count` different words, or all that match if they are fewer. */
export function pickWords<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
  count: number,
  randomInt: RandomInt,
): W[] {
  const groups = search(index, filter);
  return sampleIndexes(sizeOf(groups), count, randomInt).map((at) => wordAt(groups, at) as W);
}

/**
 * As fair as `pickWords`, and quicker where many words match: it tries words at random before it
 * searches. It takes other numbers than `pickWords` does, so it is not for a seeded draw.
 */
export function pickWordByTrial<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
  randomInt: RandomInt,
): W | undefined {
  const { groups, untested } = narrow(index, filter);
  const fits = matcherOf(filter, untested);
  const size = sizeOf(groups);
  for (let trial = 0; trial < Math.min(size * TRIAL_SHARE, MAX_TRIALS); trial++) {
    const word = wordAt(groups, randomInt(size));
    if (word && fits(word)) return word;
  }
  return pickWords(groups, filter, 1, randomInt)[0];
}

function search<W extends Filterable>(index: WordIndex<W>, filter: WordFilter): readonly Run<W>[] {
  const { groups, untested } = narrow(index, filter);
  if (untested.length === 0) return groups;
  // Only a built-in list has labels, and it is short enough to scan.
  if (untested.some((name) => !BY_LETTERS.includes(name))) {
    const fits = matcherOf(filter, untested);
    return groups.map((group) => group.filter(fits));
  }
  return groups.map((group) => membersOf(byLetters(group, filter), group));
}

function byLetters(group: readonly Filterable[], filter: WordFilter): Int32Array {
  const { pattern = '*' } = filter;
  const last = lastSearches.get(group);
  const index = last?.index ?? indexLetters(group.map(keyIn), group[0]?.length ?? 0);
  const fitting = last?.pattern === pattern ? last.fitting : wordsFitting(index, pattern);
  if (filter.pattern !== undefined || !last) lastSearches.set(group, { index, pattern, fitting });
  return withLetters(index, fitting, filter);
}

/** Finds a member by counting, since a list of them all would cost as much as a scan. */
function membersOf<W>(set: Int32Array, group: readonly W[]): Run<W> {
  let length = 0;
  const before = new Int32Array(set.length);
  for (let block = 0; block < set.length; block++) {
    before[block] = length;
    length += countBits(set[block] ?? 0);
  }
  return {
    length,
    at(position) {
      let block = 0;
      for (let step = 1 << Math.log2(before.length); step > 0; step >>= 1) {
        if ((before[block + step] ?? Infinity) <= position) block += step;
      }
      let bits = set[block] ?? 0;
      for (let passed = before[block] ?? 0; passed < position; passed++) bits &= bits - 1;
      return group[block * BLOCK_SIZE + 31 - Math.clz32(bits & -bits)];
    },
  };
}

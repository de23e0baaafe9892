// Counts and draws for a caller that asks again and again, of a list that may be long. They find
// what `pickWord` does, but take a word's letters from an index and not from a scan.

import { type RandomInt, sampleIndexes } from '../random';
import {
  type Filterable,
  type FilterName,
  keyIn,
  matcherOf,
  type WordFilter,
} from '../words/filter';
import { narrow, type Run, sizeOf, wordAt, type WordIndex } from '../words/pick';
import { exclude, forEachMember, fullSet, membersOf } from './bit-set';
import { applyLetterRules, indexLetters, type LetterIndex, wordsFitting } from './letter-index';

/** The index settles these. For an anagram it only finds the words of the same letters. */
const BY_LETTERS: readonly FilterName[] = ['pattern', 'contains', 'without', 'letters'];
/** Trials stop before they have cost as much as a search. */
const TRIAL_SHARE = 0.1;
const MAX_TRIALS = 100;

interface Indexed {
  readonly index: LetterIndex;
  /** Kept since a draw that fails tries each of its filters left out. */
  last?: { readonly pattern: string; readonly fitting: Int32Array };
}

/** A group is indexed when it is first searched by letters. */
const indexedGroups = new WeakMap<readonly Filterable[], Indexed>();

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
 * As fair as `pickWords` for one, and quicker where many words match: it tries words at random before it
 * searches. It takes other numbers than `pickWords` does, so it is not for a seeded draw.
 */
export function pickWordByTrial<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
  randomInt: RandomInt,
): W[] {
  const { groups, untested } = narrow(index, filter);
  const fits = matcherOf(filter, untested);
  const size = sizeOf(groups);
  for (let trial = 0; trial < Math.min(size * TRIAL_SHARE, MAX_TRIALS); trial++) {
    const word = wordAt(groups, randomInt(size));
    if (word && fits(word)) return [word];
  }
  return pickWords(groups, filter, 1, randomInt);
}

/** Makes a function that gives the set of a group's words that pass the named filters. */
export function matchFinder(
  filter: WordFilter,
  names: readonly FilterName[],
): (group: readonly Filterable[]) => Int32Array {
  const { pattern, contains = '', without = '', letters, anagramOf = '' } = filter;
  const rules = {
    contains: contains + anagramOf,
    without,
    only: anagramOf
      ? [...anagramOf].filter((one) => letters?.includes(one) ?? true).join('')
      : letters,
  };
  const scanned = names.filter((name) => !BY_LETTERS.includes(name));
  const usesIndex = scanned.length < names.length || anagramOf !== '';
  const fits = matcherOf(filter, scanned);
  return (group) => {
    const set = pattern === undefined ? fullSet(group.length) : fitting(group, pattern);
    if (usesIndex) applyLetterRules(indexOf(group).index, set, rules);
    if (scanned.length > 0) {
      forEachMember(set, (member) => {
        if (!fits(group[member] as Filterable)) exclude(set, member);
      });
    }
    return set;
  };
}

function search<W extends Filterable>(index: WordIndex<W>, filter: WordFilter): readonly Run<W>[] {
  const { groups, untested } = narrow(index, filter);
  if (untested.length === 0) return groups;
  const matchesIn = matchFinder(filter, untested);
  return groups.map((group) => membersOf(matchesIn(group), group));
}

function indexOf(group: readonly Filterable[]): Indexed {
  let indexed = indexedGroups.get(group);
  if (!indexed) {
    indexed = { index: indexLetters(group.map(keyIn), group[0]?.length ?? 0) };
    indexedGroups.set(group, indexed);
  }
  return indexed;
}

function fitting(group: readonly Filterable[], pattern: string): Int32Array {
  const indexed = indexOf(group);
  if (indexed.last?.pattern !== pattern) {
    indexed.last = { pattern, fitting: wordsFitting(indexed.index, pattern) };
  }
  return indexed.last.fitting.slice();
}

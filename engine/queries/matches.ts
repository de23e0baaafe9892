// Counts and draws for a caller that asks again and again, of a list that may be long. They find
// what `pickWord` does, but take a word's letters from an index and not from a scan.

import { groupBy } from '../group';
import { once } from '../once';
import { type RandomInt, sampleIndexes } from '../random';
import {
  type Filterable,
  type FilterName,
  keyIn,
  matcherOf,
  type WordFilter,
} from '../words/filter';
import { narrow, type Run, sizeOf, wordAt, type WordIndex } from '../words/pick';
import { exclude, forEachMember, fullSet, intersect, membersOf } from './bit-set';
import { applyLetterRules, indexLetters, type LetterIndex, wordsFitting } from './letter-index';

/** The index settles these. For an anagram it only finds the words of the same letters. */
const BY_LETTERS: readonly FilterName[] = ['pattern', 'contains', 'without', 'letters'];
/** These have few values, so the words of each are worth keeping. */
const BY_LABEL: readonly FilterName[] = [
  'difficulty',
  'edition',
  'syllables',
  'familiarity',
  'partOfSpeech',
  'topic',
];
/** Any other filter is tested word by word. */
const INDEXED: readonly FilterName[] = [...BY_LETTERS, ...BY_LABEL, 'exclude'];
/** More than a bank has. A caller can think of any number of syllables. */
const MAX_LABELS = 200;
/** Trials stop before they have cost as much as a search. */
const TRIAL_SHARE = 0.1;
const MAX_TRIALS = 100;

/** What has been worked out about a group, each part when it was first needed. */
interface Notes {
  readonly letters: () => LetterIndex;
  readonly membersByKey: () => Map<string, number[]>;
  readonly byLabel: Map<string, Int32Array>;
  /** Kept since a draw that fails tries each of its filters left out. */
  lastPattern?: { readonly pattern: string; readonly fitting: Int32Array };
}

const notesByGroup = new WeakMap<readonly Filterable[], Notes>();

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
  const usesLetters = anagramOf !== '' || names.some((name) => BY_LETTERS.includes(name));
  const labels = names
    .filter((name) => BY_LABEL.includes(name))
    .map((name) => ({ label: `${name}=${String(filter[name])}`, fits: matcherOf(filter, [name]) }));
  const scanned = names.filter((name) => !INDEXED.includes(name));
  const fits = matcherOf(filter, scanned);
  return (group) => {
    const notes = notesOn(group);
    const set = pattern === undefined ? fullSet(group.length) : fitting(notes, pattern);
    for (const { label, fits } of labels) {
      const labelled = notes.byLabel.get(label) ?? keepFitting(fullSet(group.length), group, fits);
      if (notes.byLabel.size < MAX_LABELS) notes.byLabel.set(label, labelled);
      intersect(set, labelled);
    }
    if (usesLetters) applyLetterRules(notes.letters(), set, rules);
    for (const key of filter.exclude ?? []) {
      for (const member of notes.membersByKey().get(key) ?? []) exclude(set, member);
    }
    return scanned.length > 0 ? keepFitting(set, group, fits) : set;
  };
}

function keepFitting(
  set: Int32Array,
  group: readonly Filterable[],
  fits: (word: Filterable) => boolean,
): Int32Array {
  forEachMember(set, (member) => {
    if (!fits(group[member] as Filterable)) exclude(set, member);
  });
  return set;
}

function search<W extends Filterable>(index: WordIndex<W>, filter: WordFilter): readonly Run<W>[] {
  const { groups, untested } = narrow(index, filter);
  if (untested.length === 0) return groups;
  const matchesIn = matchFinder(filter, untested);
  return groups.map((group) => membersOf(matchesIn(group), group));
}

function notesOn(group: readonly Filterable[]): Notes {
  let notes = notesByGroup.get(group);
  if (!notes) {
    const letters = once(() => indexLetters(group.map(keyIn), group[0]?.length ?? 0));
    const membersByKey = once(() =>
      groupBy(group.keys(), (member) => keyIn(group[member] as Filterable)),
    );
    notes = { letters, membersByKey, byLabel: new Map() };
    notesByGroup.set(group, notes);
  }
  return notes;
}

function fitting(notes: Notes, pattern: string): Int32Array {
  if (notes.lastPattern?.pattern !== pattern) {
    notes.lastPattern = { pattern, fitting: wordsFitting(notes.letters(), pattern) };
  }
  return notes.lastPattern.fitting.slice();
}

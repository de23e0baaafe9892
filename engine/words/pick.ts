// The one way to pick words, for the server, the command line and the page. Words are grouped by
// length, difficulty and edition, so a draw by those alone costs the same for a list of any size.

import { groupBy } from '../group';
import { type Random, type RandomInt, randomIntFrom, sampleIndexes } from '../random';
import {
  type Filterable,
  type FilterName,
  longestAllowed,
  matcherOf,
  namesIn,
  type WordFilter,
} from './filter';
import { DIFFICULTIES } from './word';

/** The groups. Seeded draws depend on their order, and on the list's order within each. */
export type WordIndex<W extends Filterable = Filterable> = readonly (readonly W[])[];

/** One word of a group answers these for all. */
const INDEXED: readonly FilterName[] = [
  'difficulty',
  'length',
  'minLength',
  'maxLength',
  'edition',
];
const MAX_EDITIONS = 1000;
/** A trial costs more than a step of a scan, so trials stop after this share of the words. */
const TRIAL_SHARE = 0.1;

export function indexWords<W extends Filterable>(words: readonly W[]): WordIndex<W> {
  const groups = groupBy(
    words,
    ({ length, difficulty, edition = 1 }) =>
      (length * DIFFICULTIES.length + DIFFICULTIES.indexOf(difficulty)) * MAX_EDITIONS + edition,
  );
  return [...groups].sort(([one], [other]) => one - other).map(([, group]) => group);
}

/** The groups that can hold matches, and the test that their words must still pass, if any. */
function narrow<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
): { groups: WordIndex<W>; fits: ((word: W) => boolean) | undefined } {
  const { difficulty, length = 0, minLength = 0, edition = Infinity } = filter;
  const shortest = Math.max(length, minLength);
  const longest = longestAllowed(filter);
  // Written out, since every draw asks it of every group.
  const fitsGroup = (word: W): boolean =>
    word.length >= shortest &&
    word.length <= longest &&
    word.difficulty === (difficulty ?? word.difficulty) &&
    (word.edition ?? 1) <= edition;
  const others = namesIn(filter).filter((name) => !INDEXED.includes(name));
  return {
    groups: index.filter((group) => group[0] && fitsGroup(group[0])),
    fits: others.length > 0 ? matcherOf(filter, others) : undefined,
  };
}

function matching<W extends Filterable>(index: WordIndex<W>, filter: WordFilter): WordIndex<W> {
  const { groups, fits } = narrow(index, filter);
  return fits ? groups.map((group) => group.filter(fits)) : groups;
}

export function countWords(index: WordIndex, filter: WordFilter): number {
  return sizeOf(matching(index, filter));
}

/** Every matching word is equally likely. */
export function pickWord<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
  random: Random,
): W | undefined {
  return pickWords(index, filter, 1, randomIntFrom(random))[0];
}

/** `count` different words, or all that match if they are fewer. */
export function pickWords<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
  count: number,
  randomInt: RandomInt,
): W[] {
  const groups = matching(index, filter);
  return sampleIndexes(sizeOf(groups), count, randomInt).map((at) => wordAt(groups, at) as W);
}

/**
 * As fair as `pickWord`, and quicker where many words match: it tries words at random before it
 * scans. It takes other numbers than `pickWords` does, so it is not for a seeded draw.
 */
export function pickWordByTrial<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
  randomInt: RandomInt,
): W | undefined {
  const { groups, fits } = narrow(index, filter);
  const size = sizeOf(groups);
  for (let trial = 0; trial < size * TRIAL_SHARE; trial++) {
    const word = wordAt(groups, randomInt(size));
    if (word && (!fits || fits(word))) return word;
  }
  return pickWords(groups, filter, 1, randomInt)[0];
}

function sizeOf(groups: WordIndex): number {
  return groups.reduce((size, group) => size + group.length, 0);
}

function wordAt<W extends Filterable>(groups: WordIndex<W>, position: number): W | undefined {
  let rest = position;
  for (const group of groups) {
    if (rest < group.length) return group[rest];
    rest -= group.length;
  }
  return undefined;
}

// The one way to pick words, for the server, the command line and the page. Words are grouped by
// length, difficulty and edition, so a draw by those alone costs the same for a list of any size.

import { groupBy } from '../group';
import { type Random, randomIntFrom } from '../random';
import {
  type Filterable,
  type FilterName,
  longestAllowed,
  matcherOf,
  namesIn,
  type WordFilter,
} from './filter';
import { DIFFICULTIES, type Word } from './word';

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

export function indexWords<W extends Word>(words: readonly W[]): WordIndex<W> {
  const groups = groupBy(
    words,
    ({ length, difficulty, edition = 1 }) =>
      (length * DIFFICULTIES.length + DIFFICULTIES.indexOf(difficulty)) * MAX_EDITIONS + edition,
  );
  return [...groups].sort(([one], [other]) => one - other).map(([, group]) => group);
}

/** The groups that can hold matches, and the filters that their words must still pass. */
export function narrow<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
): { groups: WordIndex<W>; untested: FilterName[] } {
  const { difficulty, length = 0, minLength = 0, edition = Infinity } = filter;
  const shortest = Math.max(length, minLength);
  const longest = longestAllowed(filter);
  // Written out, since every draw asks it of every group.
  const fitsGroup = (word: W): boolean =>
    word.length >= shortest &&
    word.length <= longest &&
    word.difficulty === (difficulty ?? word.difficulty) &&
    (word.edition ?? 1) <= edition;
  return {
    groups: index.filter((group) => group[0] && fitsGroup(group[0])),
    untested: namesIn(filter).filter((name) => !INDEXED.includes(name)),
  };
}

/** Every matching word is equally likely. */
export function pickWord<W extends Filterable>(
  index: WordIndex<W>,
  filter: WordFilter,
  random: Random,
): W | undefined {
  const { groups, untested } = narrow(index, filter);
  const fits = matcherOf(filter, untested);
  const matches = untested.length > 0 ? groups.map((group) => group.filter(fits)) : groups;
  const size = sizeOf(matches);
  return size > 0 ? wordAt(matches, randomIntFrom(random)(size)) : undefined;
}

/** An array of words, or something that finds them only when asked. */
export type Run<W> = Pick<readonly W[], 'length' | 'at'>;

export function sizeOf(runs: readonly Run<unknown>[]): number {
  return runs.reduce((size, run) => size + run.length, 0);
}

export function wordAt<W>(runs: readonly Run<W>[], position: number): W | undefined {
  let rest = position;
  for (const run of runs) {
    if (rest < run.length) return run.at(rest);
    rest -= run.length;
  }
  return undefined;
}

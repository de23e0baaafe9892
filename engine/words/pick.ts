// The one way to pick words, for the server, the command line and the page. Words are shelved by
// length, difficulty and edition, so a draw by those alone costs the same for a list of any size.

import { groupBy } from '../group';
import { type Random, type RandomInt, randomIntFrom, sampleIndexes } from '../random';
import { type Filterable, type FilterName, matcherOf, namesIn, type WordFilter } from './filter';
import { DIFFICULTIES } from './word';

/** The shelves. Seeded draws depend on their order, and on the list's order within each. */
export type WordIndex<W extends Filterable = Filterable> = readonly (readonly W[])[];

/** One word of a shelf answers these for all. */
const SHELVED: readonly FilterName[] = [
  'difficulty',
  'length',
  'minLength',
  'maxLength',
  'edition',
];
const MAX_EDITIONS = 1000;

export function indexWords<W extends Filterable>(words: readonly W[]): WordIndex<W> {
  const shelves = groupBy(
    words,
    ({ length, difficulty, edition = 1 }) =>
      (length * DIFFICULTIES.length + DIFFICULTIES.indexOf(difficulty)) * MAX_EDITIONS + edition,
  );
  return [...shelves].sort(([one], [other]) => one - other).map(([, shelf]) => shelf);
}

function matching<W extends Filterable>(index: WordIndex<W>, filter: WordFilter): WordIndex<W> {
  const names = namesIn(filter);
  const shelved = names.filter((name) => SHELVED.includes(name));
  const others = names.filter((name) => !SHELVED.includes(name));
  const fitsShelf = matcherOf(filter, shelved);
  const shelves = index.filter((shelf) => shelf[0] && fitsShelf(shelf[0]));
  if (others.length === 0) return shelves;
  const fits = matcherOf(filter, others);
  return shelves.map((shelf) => shelf.filter(fits));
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
  const shelves = matching(index, filter);
  return sampleIndexes(sizeOf(shelves), count, randomInt).map((at) => wordAt(shelves, at) as W);
}

function sizeOf(shelves: WordIndex): number {
  return shelves.reduce((size, shelf) => size + shelf.length, 0);
}

function wordAt<W extends Filterable>(shelves: WordIndex<W>, position: number): W | undefined {
  let rest = position;
  for (const shelf of shelves) {
    if (rest < shelf.length) return shelf[rest];
    rest -= shelf.length;
  }
  return undefined;
}

// Pages of matches in alphabetical order. An index finds matches group by group, so each is marked
// at its place in the alphabet, and nothing is sorted for a search.

import type { Filterable, WordFilter } from '../words/filter';
import type { Language } from '../words/letters';
import { narrow, type WordIndex } from '../words/pick';
import { blocksFor, forEachMember, include, membersOf } from './bit-set';
import { matchFinder } from './matches';

export interface Alphabetical {
  readonly index: WordIndex;
  readonly words: readonly Filterable[];
  /** For each group, where its members stand among the words. */
  readonly places: ReadonlyMap<readonly Filterable[], Int32Array>;
}

export interface Page {
  readonly total: number;
  readonly words: readonly Filterable[];
}

const NO_PLACE = -1;

/** Where two groups hold the same spelling, only the earlier one's word counts. */
export function inAlphabeticalOrder(index: WordIndex, language: Language): Alphabetical {
  const { compare } = new Intl.Collator(language ?? 'en');
  const members = index.flat();
  const spellingAt = (at: number | undefined): string => members[at ?? NO_PLACE]?.word ?? '';
  const order = members
    .map((_, at) => at)
    .sort((one, other) => compare(spellingAt(one), spellingAt(other)))
    .filter((at, place, sorted) => spellingAt(at) !== spellingAt(sorted[place - 1]));
  const allPlaces = new Int32Array(members.length).fill(NO_PLACE);
  order.forEach((at, place) => (allPlaces[at] = place));
  let end = 0;
  return {
    index,
    words: order.map((at) => members[at] as Filterable),
    places: new Map(index.map((group) => [group, allPlaces.subarray(end, (end += group.length))])),
  };
}

export function pageOf(
  { index, words, places }: Alphabetical,
  filter: WordFilter,
  offset: number,
  limit: number,
): Page {
  const { groups, untested } = narrow(index, filter);
  const matchesIn = matchFinder(filter, untested);
  const marked = new Int32Array(blocksFor(words.length));
  for (const group of groups) {
    const placeOf = places.get(group);
    forEachMember(matchesIn(group), (member) => {
      const place = placeOf?.[member] ?? NO_PLACE;
      if (place !== NO_PLACE) include(marked, place);
    });
  }
  const matches = membersOf(marked, words);
  const page: Filterable[] = [];
  for (let at = offset; at < Math.min(matches.length, offset + limit); at++) {
    page.push(matches.at(at) as Filterable);
  }
  return { total: matches.length, words: page };
}

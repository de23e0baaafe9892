// Pages of matches in alphabetical order. An index finds matches group by group, so each is marked
// at its place in the alphabet, and nothing is sorted for a search.

import { groupBy } from '../group';
import {
  type Filterable,
  type FilterName,
  longestAllowed,
  matcherOf,
  namesIn,
  type WordFilter,
} from '../words/filter';
import type { Language } from '../words/letters';
import { blocksFor, forEachMember, include } from './bit-set';
import { matchFinder } from './matches';

/** Words of one length. */
export type Group = readonly Filterable[];

export interface Alphabetical {
  readonly words: readonly Filterable[];
  /** Each with where its members stand among the words. */
  readonly groups: readonly { readonly group: Group; readonly places: Int32Array }[];
}

export interface Page {
  readonly total: number;
  readonly words: readonly Filterable[];
}

const NO_PLACE = -1;
/** One word of a group answers these for all. */
const BY_LENGTH: readonly FilterName[] = ['length', 'minLength', 'maxLength'];

export function groupByLength(words: readonly Filterable[]): Group[] {
  return [...groupBy(words, ({ length }) => length).values()];
}

/** Where two groups hold the same spelling, only the earlier one's word counts. */
export function inAlphabeticalOrder(groups: readonly Group[], language: Language): Alphabetical {
  const { compare } = new Intl.Collator(language ?? 'en');
  const members = groups.flat();
  const spellingAt = (at: number | undefined): string => members[at ?? NO_PLACE]?.word ?? '';
  const order = members
    .map((_, at) => at)
    .sort((one, other) => compare(spellingAt(one), spellingAt(other)))
    .filter((at, place, sorted) => spellingAt(at) !== spellingAt(sorted[place - 1]));
  const allPlaces = new Int32Array(members.length).fill(NO_PLACE);
  order.forEach((at, place) => (allPlaces[at] = place));
  let end = 0;
  return {
    words: order.map((at) => members[at] as Filterable),
    groups: groups.map((group) => ({
      group,
      places: allPlaces.subarray(end, (end += group.length)),
    })),
  };
}

export function pageOf(
  { words, groups }: Alphabetical,
  filter: WordFilter,
  offset: number,
  limit: number,
): Page {
  const names = namesIn(filter);
  const hasLength = matcherOf(
    filter,
    names.filter((name) => BY_LENGTH.includes(name)),
  );
  const longest = longestAllowed(filter);
  const matchesIn = matchFinder(
    filter,
    names.filter((name) => !BY_LENGTH.includes(name)),
  );
  const marked = new Int32Array(blocksFor(words.length));
  for (const { group, places } of groups) {
    if (!group[0] || group[0].length > longest || !hasLength(group[0])) continue;
    forEachMember(matchesIn(group), (member) => {
      const place = places[member] ?? NO_PLACE;
      if (place !== NO_PLACE) include(marked, place);
    });
  }
  const page: Filterable[] = [];
  let total = 0;
  forEachMember(marked, (place) => {
    if (total++ >= offset && page.length < limit) page.push(words[place] as Filterable);
  });
  return { total, words: page };
}

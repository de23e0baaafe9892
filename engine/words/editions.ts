// A bank only grows, and each word carries the edition that added it. Editions are numbered across
// all banks, so a new bank starts at the edition of its day.

import { namesIn, type WordFilter } from './filter';
import { FILTER_PARAMETERS } from './filter-parameters';
import { hasWords, type WordIndex } from './pick';

/** Oldest first. A user's list has none. */
export function editionsOf(index: WordIndex): number[] {
  const editions = new Set(index.map((group) => group[0]?.edition));
  return [...editions].filter((edition) => edition !== undefined).sort((a, b) => a - b);
}

/**
 * Keeps a seed's words the same as a bank grows. Unless the filter names an edition, it gets the
 * earliest that knows all of its filters and has `needed` matches.
 */
export function withSeedEdition(index: WordIndex, filter: WordFilter, needed = 1): WordFilter {
  if (filter.edition !== undefined) return filter;
  const first = Math.max(1, ...namesIn(filter).map((name) => FILTER_PARAMETERS[name].since));
  const later = editionsOf(index).filter((edition) => edition > first);
  // The last needs no count, as no other is left.
  const edition = [first, ...later].find(
    (edition, at) => at === later.length || hasWords(index, { ...filter, edition }, needed),
  );
  return { ...filter, edition };
}

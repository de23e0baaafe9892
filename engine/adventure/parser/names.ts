// Matches typed words to the names of things and rooms.

import { type Named, namesOf } from './lexicon';
import { ARTICLES, type Words } from './words';

/** The words that tell one thing from another. */
export function significant(words: Words): Words {
  return words.flatMap((word) => word.split('_')).filter((word) => !ARTICLES.has(word));
}

/** Those whose own name is given, or failing that, all whose names hold every word. */
export function called<T extends Named>(words: Words, candidates: readonly T[]): T[] {
  return narrowed(answeringTo(words, candidates), (one) => isOwnName(words, one));
}

export function answeringTo<T extends Named>(words: Words, candidates: readonly T[]): T[] {
  const given = significant(words);
  if (given.length === 0) return [];
  return candidates.filter((candidate) => {
    const known = namesOf(candidate).flat();
    return given.every((word) => known.includes(word));
  });
}

export function isOwnName(words: Words, named: Named): boolean {
  return significant(namesOf(named)[0] ?? []).join() === significant(words).join();
}

/** Those that pass the test, unless none does. */
export function narrowed<T>(items: readonly T[], test: (item: T) => boolean): T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : [...items];
}

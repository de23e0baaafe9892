// Matches typed words to the names of things and rooms.

import type { Thing } from '../world/story';
import { type Named, namesOf } from './lexicon';
import { ARTICLES, type Words } from './words';

/** The words that tell one thing from another. */
export function significant(words: Words): Words {
  return words.flatMap((word) => word.split('_')).filter((word) => !ARTICLES.has(word));
}

/** Those whose own name is given, then those with such an alias, then all whose names hold every word. */
export function called<T extends Named>(words: Words, candidates: readonly T[]): T[] {
  const given = significant(words).join();
  const named = narrowed(answeringTo(words, candidates), (one) =>
    namesOf(one).some((name) => significant(name).join() === given),
  );
  return narrowed(named, (one) => isOwnName(words, one));
}

export function answeringTo<T extends Named>(words: Words, candidates: readonly T[]): T[] {
  const given = significant(words);
  if (given.length === 0) return [];
  const exact = candidates.filter((candidate) => {
    const known = namesOf(candidate).flat();
    return given.every((word) => known.includes(word));
  });
  if (exact.length > 0) return exact;
  // `a match` is one of the matches.
  const plurals = ['s', 'es'].map((ending) => given.join(' ') + ending);
  return candidates.filter(({ name }) => name.length > 3 && plurals.includes(name.toLowerCase()));
}

export function isOwnName(words: Words, named: Named): boolean {
  return significant(namesOf(named)[0] ?? []).join() === significant(words).join();
}

/** One piece of scenery may stand for several, as a statue does for the altar before it. */
export function asCalled(thing: Thing, words: Words): Thing {
  const name = significant(words).join(' ');
  const isOther = thing.aliases.includes(name) && !thing.name.toLowerCase().includes(name);
  const isProp = thing.kind === 'scenery' && !thing.is && thing.article !== '';
  return isProp && isOther ? { ...thing, name, plural: undefined } : thing;
}

/** Those that pass the test, unless none does. */
export function narrowed<T>(items: readonly T[], test: (item: T) => boolean): T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : [...items];
}

// Decides how much search a move gets, so that it is quick on a list of any size.

import type { Entry } from './lexicon';
import { Search } from './search';

const MAX_PROBES = 20_000;
const MAX_TARGETS = 20_000;
/** How many clues one table may hold. */
const MAX_CLUES = 1_500_000;
const MAX_WORDS_TO_PLAY_OUT = 120;
const GUESSES_PLAYED_OUT = 60;
const MAX_WORK = 4_000_000;
const FINALISTS = 100;

/** The targets must differ in their letters. The guess always rules out one of them at least. */
export function chooseGuess(
  words: readonly Entry[],
  targets: readonly Entry[],
  guessesMade: number,
): Entry | undefined {
  if (targets.length <= 2) return targets[0];
  const probes = spread(words, MAX_PROBES);
  if (targets.length <= MAX_WORDS_TO_PLAY_OUT) {
    return new Search(probes, targets).best(guessesMade, GUESSES_PLAYED_OUT, MAX_WORK)?.guess;
  }
  const sample = spread(targets, Math.floor(MAX_CLUES / probes.length));
  const finalists = new Search(probes, sample).shortlist(FINALISTS);
  return new Search(finalists, spread(targets, MAX_TARGETS), 1).shortlist(1)[0];
}

/** Up to `count` items, evenly spaced. */
function spread<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  const step = items.length / count;
  return Array.from({ length: count }, (_, index) => items[Math.floor(index * step)] as T);
}

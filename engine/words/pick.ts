// The one way to pick words, for the server, the command line and the page. Words are shelved by
// difficulty and length, so a draw costs the same for a list of any size.

import { type Random, sampleIndexes } from '../random';
import type { WordFilter } from './filter';
import { DIFFICULTIES, type Word } from './word';

type Shelved = Pick<Word, 'difficulty' | 'length'>;

interface Shelf<W> extends Shelved {
  readonly words: W[];
}

export type WordIndex<W extends Shelved = Word> = readonly Shelf<W>[];

export function indexWords<W extends Shelved>(words: readonly W[]): WordIndex<W> {
  const shelves: (Shelf<W> | undefined)[] = [];
  for (const word of words) {
    const { difficulty, length } = word;
    const place = length * DIFFICULTIES.length + DIFFICULTIES.indexOf(difficulty);
    (shelves[place] ??= { difficulty, length, words: [] }).words.push(word);
  }
  return shelves.filter((shelf) => shelf !== undefined);
}

/** Only the difficulty and the lengths are read. */
function isShelved({ difficulty, length }: Shelved, filter: WordFilter): boolean {
  return (
    difficulty === (filter.difficulty ?? difficulty) &&
    length >= (filter.minLength ?? 0) &&
    length <= (filter.maxLength ?? Infinity)
  );
}

export function countWords(index: WordIndex<Shelved>, filter: WordFilter): number {
  let count = 0;
  for (const shelf of index) if (isShelved(shelf, filter)) count += shelf.words.length;
  return count;
}

/** Every matching word is equally likely. */
export function pickWord<W extends Shelved>(
  index: WordIndex<W>,
  filter: WordFilter,
  random: Random,
): W | undefined {
  return matchAt(index, filter, Math.floor(random() * countWords(index, filter)));
}

/** `count` different words, or all that match if they are fewer. */
export function pickWords<W extends Shelved>(
  index: WordIndex<W>,
  filter: WordFilter,
  count: number,
  random: Random,
): W[] {
  return sampleIndexes(countWords(index, filter), count, random).flatMap(
    (position) => matchAt(index, filter, position) ?? [],
  );
}

function matchAt<W extends Shelved>(
  index: WordIndex<W>,
  filter: WordFilter,
  position: number,
): W | undefined {
  let rest = position;
  for (const shelf of index) {
    if (!isShelved(shelf, filter)) continue;
    if (rest < shelf.words.length) return shelf.words[rest];
    rest -= shelf.words.length;
  }
  return undefined;
}

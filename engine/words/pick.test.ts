import fc from 'fast-check';
import type { WordFilter } from './filter';
import { indexWords, pickWord } from './pick';
import { words } from './testing/arbitraries';
import { DIFFICULTIES, type Word } from './word';

const filters = fc.record(
  { difficulty: fc.constantFrom(...DIFFICULTIES), minLength: fc.nat(6), maxLength: fc.nat(9) },
  { requiredKeys: [] },
);

const matching = (list: Word[], { difficulty, minLength = 0, maxLength = 99 }: WordFilter) =>
  list
    .filter((word) => !difficulty || word.difficulty === difficulty)
    .filter(({ length }) => minLength <= length && length <= maxLength);

test('each matching word gets an equal share of the random numbers', () => {
  fc.assert(
    fc.property(words, filters, (list, filter) => {
      const index = indexWords(list);
      const expected = matching(list, filter);
      const picks = expected.map((_, at) =>
        pickWord(index, filter, () => (at + 0.5) / expected.length),
      );
      expect(new Set(picks)).toEqual(new Set(expected));
    }),
  );
});

test('nothing is picked where nothing matches', () => {
  const index = indexWords([
    { word: 'tree', difficulty: 'easy', length: 4, definition: null } as const,
  ]);
  expect(pickWord(index, { difficulty: 'hard' }, () => 0)).toBeUndefined();
  expect(pickWord(indexWords([]), {}, () => 0)).toBeUndefined();
});

import fc from 'fast-check';
import { groupBy } from '../group';
import { randomIntFrom, seededRandom } from '../random';
import type { WordFilter } from './filter';
import { countWords, indexWords, pickWord, pickWordByTrial, pickWords } from './pick';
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
      expect(countWords(index, filter)).toBe(expected.length);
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

test('several picks are different matching words, led by the single pick of that seed', () => {
  fc.assert(
    fc.property(
      words,
      filters,
      fc.integer({ min: 1, max: 12 }),
      fc.string(),
      (list, filter, count, seed) => {
        const index = indexWords(list);
        const expected = matching(list, filter);
        const picks = pickWords(index, filter, count, randomIntFrom(seededRandom(seed)));
        expect(new Set(picks).size).toBe(Math.min(count, expected.length));
        expect(expected).toEqual(expect.arrayContaining(picks));
        expect(picks[0]).toBe(pickWord(index, filter, seededRandom(seed)));
      },
    ),
  );
});

test('a pick by trial is uniform, whether a trial or the scan finds it', () => {
  const list = Array.from({ length: 100 }, (_, at): Word => {
    const word = (at % 10 === 0 ? 'a' : 'b').repeat(2 + Math.floor(Math.sqrt(at) / 3));
    return { word, length: word.length, difficulty: 'easy', definition: null };
  });
  const index = indexWords(list);
  const randomInt = randomIntFrom(seededRandom('trials'));
  const picks = Array.from({ length: 5000 }, () =>
    pickWordByTrial(index, { contains: 'a' }, randomInt),
  );
  const counts = [...groupBy(picks, (pick) => pick).values()].map(({ length }) => length);
  expect(new Set(picks)).toEqual(new Set(list.filter(({ word }) => word.includes('a'))));
  // The 99th percentile of chi-squared for 9 degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(21.67);
  expect(pickWordByTrial(index, { contains: 'c' }, randomInt)).toBeUndefined();
});

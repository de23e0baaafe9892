import fc from 'fast-check';
import { groupBy } from '../group';
import { randomIntFrom, seededRandom } from '../random';
import { type Filterable, matcherOf, type WordFilter } from '../words/filter';
import { indexWords, pickWord } from '../words/pick';
import { countWords, pickWordByTrial, pickWords } from './matches';

const LETTERS = ['a', 'b', 'ñ', '𐐨'];
const textOf = (characters: string[], minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength });
const setOf = fc.subarray([...LETTERS, 'z'], { minLength: 1, maxLength: 2 }).map((s) => s.join(''));

const entryOf = (word: string, syllables = 1): Filterable => {
  const { length } = [...word];
  return { word, key: word, length, syllables, difficulty: 'easy', definition: null };
};

/** Long enough for a group to fill several blocks of 32. */
const lists = fc
  .array(textOf(LETTERS, 2, 6), { minLength: 1, maxLength: 400, size: 'max' })
  .map((texts) => texts.map((text, at) => entryOf(text, 1 + (at % 2))));
const filters = fc.record(
  {
    pattern: textOf([...LETTERS, '?', '?', '*', '*', '*'], 0, 6),
    contains: setOf,
    without: setOf,
    letters: fc.subarray(LETTERS, { minLength: 1 }).map((some) => some.join('')),
    anagramOf: textOf(LETTERS, 2, 4),
    exclude: fc.array(textOf(LETTERS, 2, 3)),
    minLength: fc.nat(4),
    syllables: fc.constant(2),
  },
  { requiredKeys: [] },
);

test('a search finds the words that a scan does, in the same order', () => {
  fc.assert(
    fc.property(lists, fc.array(filters, { minLength: 10 }), (list, asked) => {
      const index = indexWords(list);
      for (const filter of asked) {
        const scanned = index.flat().filter(matcherOf(filter));
        expect(countWords(index, filter)).toBe(scanned.length);
        const found = pickWords(index, filter, Infinity, () => 0);
        expect(found.map(({ word }) => word)).toEqual(scanned.map(({ word }) => word));
      }
    }),
    { numRuns: 60, endOnFailure: true },
  );
});

test('several picks are different matching words, led by the single pick of that seed', () => {
  fc.assert(
    fc.property(lists, filters, fc.integer({ min: 1, max: 12 }), (list, filter, count) => {
      const index = indexWords(list);
      const expected = list.filter(matcherOf(filter));
      const picks = pickWords(index, filter, count, randomIntFrom(seededRandom('seed')));
      expect(new Set(picks).size).toBe(Math.min(count, expected.length));
      expect(picks.filter((word) => !expected.includes(word))).toEqual([]);
      expect(picks[0]).toBe(pickWord(index, filter, seededRandom('seed')));
    }),
  );
});

test.each<WordFilter>([
  { pattern: '*z*z*' },
  { pattern: '*?a*?b*' },
  { contains: 'xyz' },
  { letters: 'bcd' },
  { anagramOf: 'bacde' },
  { without: 'abcdefghij' },
])('once a list is indexed, a search for %j looks at few of its words', (filter) => {
  let looks = 0;
  const list = Array.from({ length: 10_000 }, (_, at) => {
    const word = String(10_000 + at).replace(/\d/g, (digit) => 'abcdefghij'.charAt(+digit));
    return Object.defineProperty(entryOf(word), 'key', { get: () => (looks++, word) });
  });
  const index = indexWords(list);
  const randomInt = randomIntFrom(seededRandom('looks'));
  countWords(index, { pattern: 'b*' });
  looks = 0;
  countWords(index, filter);
  pickWords(index, filter, 10, randomInt);
  pickWordByTrial(index, filter, randomInt);
  expect(looks).toBeLessThan(list.length / 50);
});

test('a pick by trial is uniform, whether a trial or the search finds it', () => {
  const list = Array.from({ length: 100 }, (_, at): Filterable => {
    const word = (at % 10 === 0 ? 'a' : 'b').repeat(2 + Math.floor(Math.sqrt(at) / 3));
    return { word, length: word.length, difficulty: 'easy', definition: null };
  });
  const index = indexWords(list);
  const randomInt = randomIntFrom(seededRandom('trials'));
  const picks = Array.from({ length: 5000 }, () =>
    pickWordByTrial(index, { contains: 'a' }, randomInt),
  ).flat();
  const counts = [...groupBy(picks, (pick) => pick).values()].map(({ length }) => length);
  expect(new Set(picks)).toEqual(new Set(list.filter(({ word }) => word.includes('a'))));
  // The 99th percentile of chi-squared for 9 degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(21.67);
  expect(pickWordByTrial(index, { contains: 'c' }, randomInt)).toEqual([]);
});

test('letters works in a list with more than 32 of them', () => {
  const alphabet = [...'abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμν'];
  const list = alphabet.flatMap((one) => alphabet.map((other) => entryOf(one + other)));
  const found = pickWords(indexWords(list), { letters: 'aμ' }, Infinity, () => 0);
  expect(found.map(({ word }) => word)).toEqual(['aa', 'aμ', 'μa', 'μμ']);
});

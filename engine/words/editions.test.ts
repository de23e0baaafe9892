import fc from 'fast-check';
import { randomIntFrom, seededRandom } from '../random';
import { withSeedEdition } from './editions';
import type { WordFilter } from './filter';
import { indexWords, pickWords } from './pick';
import { words } from './testing/arbitraries';
import type { Word } from './word';

function draw(bank: Word[], filter: WordFilter, count: number, seed: string) {
  const index = indexWords(bank);
  const random = randomIntFrom(seededRandom(seed));
  return pickWords(index, withSeedEdition(index, filter, count), count, random);
}

test('a seeded draw that a bank answered keeps its words when the bank grows', () => {
  const filters = fc.record(
    { maxLength: fc.nat(9), pattern: fc.constant('??*') },
    { requiredKeys: [] },
  );
  const of = (edition: number) => words.map((list) => list.map((word) => ({ ...word, edition })));
  const second = fc.oneof(of(2), fc.constant([]));
  fc.assert(
    fc.property(
      of(1),
      second,
      of(3),
      filters,
      fc.integer({ min: 1, max: 4 }),
      fc.string(),
      (one, two, three, filter, count, seed) => {
        const before = draw([...one, ...two], filter, count, seed);
        fc.pre(before.length === count);
        expect(draw([...three, ...one, ...two], filter, count, seed)).toEqual(before);
      },
    ),
  );
});

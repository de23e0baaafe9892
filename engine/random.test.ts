import fc from 'fast-check';
import { randomIntFrom, randomItem, sample, sampleIndexes, seededRandom } from './random';

const draws = (seed: string, length: number) => Array.from({ length }, seededRandom(seed));

test('the sequence of a seed never changes', () => {
  expect(draws('wordhoard', 3).map((number) => number * 2 ** 32)).toEqual([
    1322938573, 2950268983, 1188788438,
  ]);
});

test('any seed gives its own repeatable numbers in [0, 1)', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (seed) => {
      const numbers = draws(seed, 20);
      expect(draws(seed, 20)).toEqual(numbers);
      expect(draws(`${seed}\0`, 20)).not.toEqual(numbers);
      expect(numbers.every((number) => number >= 0 && number < 1)).toBe(true);
    }),
  );
});

test.each([
  ['one seed', draws('even', 10_000)],
  ['similar seeds', Array.from({ length: 10_000 }, (_, seed) => seededRandom(`${seed}`)())],
])('the numbers of %s are spread evenly', (_, numbers) => {
  for (let tenth = 0; tenth < 10; tenth++) {
    const { length } = numbers.filter((number) => Math.floor(number * 10) === tenth);
    expect(Math.abs(length - 1000)).toBeLessThan(120);
  }
});

test('randomItem reaches both ends, and gives nothing from nothing', () => {
  expect([0, 0.999].map((number) => randomItem([...'abc'], () => number))).toEqual(['a', 'c']);
  expect(randomItem([], () => 0)).toBeUndefined();
});

test('a sample of indexes has no repeat and stays in range', () => {
  fc.assert(
    fc.property(fc.nat(30), fc.nat(40), fc.string(), (size, count, seed) => {
      const indexes = sampleIndexes(size, count, randomIntFrom(seededRandom(seed)));
      expect(indexes).toHaveLength(Math.min(size, count));
      expect(new Set(indexes).size).toBe(indexes.length);
      expect(indexes.every((index) => index >= 0 && index < size)).toBe(true);
    }),
  );
});

test('a full sample can come in every order', () => {
  const random = seededRandom('orders');
  const orders = Array.from({ length: 100 }, () => sample([...'abc'], 3, random).join(''));
  expect([...new Set(orders)].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

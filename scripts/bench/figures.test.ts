import { median, medianRatio, percentile } from './figures';

test('a median is the middle value, or the mean of the middle two', () => {
  expect(median([100, 9, 20])).toBe(20);
  expect(median([100, 9, 20, 30])).toBe(25);
});

test('a percentile is the least value that so many are at or below', () => {
  expect(percentile([100, 9, 20, 30], 75)).toBe(30);
  expect(percentile([100, 9, 20, 30], 76)).toBe(100);
});

test('a ratio is taken within each turn', () => {
  expect(medianRatio([30, 3, 90], [10, 1, 1])).toBe(3);
});

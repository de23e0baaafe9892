import fc from 'fast-check';
import { editDistance, nearestFinder, nearestName } from './spelling';

test.each([
  ['', 'abc', 3],
  ['key', 'key', 0],
  ['key', 'keys', 1],
  ['key', 'hey', 1],
  ['lenght', 'length', 1],
  ['kitten', 'sitting', 3],
])('%j is from %j by %i', (from, to, distance) => {
  expect(editDistance(from, to)).toBe(distance);
});

test('a distance is symmetric, zero only for equals, and bounded by the lengths', () => {
  const text = fc.stringMatching(/^[abc]{0,7}$/);
  fc.assert(
    fc.property(text, text, (from, to) => {
      const distance = editDistance(from, to);
      expect(editDistance(to, from)).toBe(distance);
      expect(distance === 0).toBe(from === to);
      expect(distance).toBeGreaterThanOrEqual(Math.abs(from.length - to.length));
      expect(distance).toBeLessThanOrEqual(Math.max(from.length, to.length));
    }),
  );
});

test.each([
  ['lenght', 'length'],
  ['MAXLENGTH', 'maxLength'],
  ['colour', undefined],
  ['xy', undefined],
])('the name nearest to %j is %j', (typed, nearest) => {
  expect(nearestName(typed, ['id', 'minLength', 'maxLength', 'length'])).toBe(nearest);
});

test('the finder gives texts as near as measuring every one would', () => {
  const text = fc.stringMatching(/^[a-f]{3,7}$/);
  fc.assert(
    fc.property(fc.uniqueArray(text, { minLength: 40, maxLength: 80 }), text, (texts, typed) => {
      const distances = (some: string[]) => some.map((other) => editDistance(typed, other));
      const nearest = distances(texts)
        .filter((edits) => edits <= 2)
        .sort();
      expect(distances(nearestFinder(texts)(typed, 3))).toEqual(nearest.slice(0, 3));
    }),
  );
});

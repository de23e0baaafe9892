import fc from 'fast-check';
import { fitsPattern } from './pattern';

const textOf = (...characters: string[]) =>
  fc.string({ unit: fc.constantFrom(...characters), maxLength: 7 });

test('a pattern fits what the like regular expression does, with letters of two code units too', () => {
  fc.assert(
    fc.property(textOf('a', 'b', '𐐨'), textOf('a', 'b', '𐐨', '?', '*'), (key, pattern) => {
      const expression = `^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`;
      expect(fitsPattern(key, pattern)).toBe(new RegExp(expression, 'u').test(key));
    }),
    { numRuns: 2000 },
  );
});

test('a pattern that would keep a regular expression busy for hours is answered', () => {
  expect(fitsPattern('a'.repeat(40), `${'*a'.repeat(20)}*b`)).toBe(false);
});

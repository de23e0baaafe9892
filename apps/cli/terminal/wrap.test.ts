import fc from 'fast-check';
import { wrap } from './wrap';

test('breaks at spaces, and keeps line breaks and long words', () => {
  expect(wrap('a bb ccc\nunbreakable d', 5)).toEqual(['a bb', 'ccc', 'unbreakable', 'd']);
});

test('loses nothing, and passes the width only for a single word', () => {
  fc.assert(
    fc.property(fc.lorem(), fc.integer({ min: 1, max: 30 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.join(' ')).toBe(text);
      expect(lines.filter((line) => line.length > width && line.includes(' '))).toEqual([]);
    }),
  );
});

import fc from 'fast-check';
import { ALPHABET } from '../../words/letters';
import { keyRows } from './keyboard';

const drawn = (letters, language) => keyRows(letters, language).map((row) => row.join(''));

test.each([
  [null, 'qwertyuiop asdfghjkl zxcvbnm'],
  ['fr-CA', 'azertyuiop qsdfghjklm wxcvbn'],
  ['de', 'qwertzuiop asdfghjkl yxcvbnm'],
])('the keys for %s are %s', (language, rows) => {
  expect(drawn(ALPHABET, language).join(' ')).toBe(rows);
});

test('a further letter leaves the usual keys where they are', () => {
  expect(drawn([...ALPHABET, 'ß'], null)).toEqual(['ß', ...drawn(ALPHABET, null)]);
});

test('every letter has one key, and no row is too long', () => {
  const others = fc.subarray([...'абвгдежзиклмнопрстуфхцчшщъыьэюяßøł'], { minLength: 1 });
  fc.assert(
    fc.property(others, fc.boolean(), (own, isLatin) => {
      const letters = isLatin ? [...ALPHABET, ...own] : own;
      const rows = keyRows(letters, null);
      expect(rows.flat().sort()).toEqual([...letters].sort());
      expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(10);
      expect(rows.at(-1)!.length).toBeLessThanOrEqual(7);
    }),
  );
});

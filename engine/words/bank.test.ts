import fc from 'fast-check';
import { formatBank, parseBank } from './bank';
import { words } from './testing/arbitraries';

test('reads words with and without a definition, and Windows line ends', () => {
  expect(parseBank('jazz\thard\tmusic\r\nstone\teasy\r\n')).toEqual({
    ok: true,
    value: [
      { word: 'jazz', length: 4, difficulty: 'hard', definition: 'music' },
      { word: 'stone', length: 5, difficulty: 'easy', definition: null },
    ],
  });
});

test.each([
  ['', 1],
  ['<!doctype html>', 1],
  ['jazz\thard\nstone\ttough', 2],
  ['jazz\thard\nStone\teasy', 2],
])('%j is refused at line %i', (text, line) => {
  expect(parseBank(text)).toEqual({ ok: false, error: expect.stringContaining(`Line ${line} `) });
});

test('reads back whatever it writes', () => {
  fc.assert(
    fc.property(words, (value) => {
      expect(parseBank(formatBank(value))).toEqual({ ok: true, value });
    }),
  );
});

import fc from 'fast-check';
import {
  bankOf,
  formatBank,
  formatDetails,
  parseBank,
  parseDefinitions,
  parseDetails,
} from './bank';
import { words } from './testing/arbitraries';

test('reads answers, with Windows line ends', () => {
  expect(parseBank('jazz\thard\r\nstone\teasy\r\n')).toEqual({
    ok: true,
    value: [
      { word: 'jazz', length: 4, difficulty: 'hard', definition: null },
      { word: 'stone', length: 5, difficulty: 'easy', definition: null },
    ],
  });
});

test('a word alone has the labels of the line above, and details come back whole', () => {
  const labels = { difficulty: 'easy', familiarity: 'child', topics: ['animals', 'food'] };
  const { value } = parseBank('tuna\teasy\tchild\tanimals,food\ncod\n');
  expect(value).toMatchObject([
    { word: 'cod', ...labels },
    { word: 'tuna', ...labels },
  ]);
  const details = { edition: 2, partsOfSpeech: ['noun', 'verb'], syllables: 1 };
  expect(parseDetails(formatDetails([{ ...value[0], ...details }])).get('cod')).toEqual(details);
});

test.each([
  ['', 1],
  ['jazz', 1],
  ['<!doctype html>', 1],
  ['jazz\thard\nstone\ttough', 2],
  ['jazz\thard\nst0ne\teasy', 2],
])('%j is refused at line %i', (text, line) => {
  expect(parseBank(text)).toEqual({ ok: false, error: expect.stringContaining(`Line ${line} `) });
});

test('reads definitions with Windows line ends, and passes over any other line', () => {
  expect([...parseDefinitions('<!doctype html>\njazz\tMusic\r\n\r\n')]).toEqual([
    ['jazz', 'Music'],
  ]);
});

test('a bank is found by its id', () => {
  expect(bankOf('english')?.language).toBe('en');
  expect(bankOf('week-1')).toBeUndefined();
});

test('reads back whatever it writes', () => {
  fc.assert(
    fc.property(words, (value) => {
      const sorted = value.toSorted((a, b) => (a.word < b.word ? -1 : 1));
      expect(parseBank(formatBank(value)).value).toEqual(
        sorted.map((answer) => ({ ...answer, definition: null })),
      );
    }),
  );
});

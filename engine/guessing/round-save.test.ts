import { readVersioned } from '../formats/format';
import roundV1 from './fixtures/round-v1.json';
import roundV2 from './fixtures/round-v2.json';
import { currentHints } from './hints';
import { ROUND_SAVE } from './round-save';

const openV1 = (rest: object) =>
  readVersioned(ROUND_SAVE, { version: 1, data: { ...roundV1.data, ...rest } });

test('a version 2 save opens whole', () => {
  expect(readVersioned(ROUND_SAVE, roundV2)).toEqual({ ok: true, value: roundV2.data });
});

test('a version 1 save opens whole', () => {
  expect(readVersioned(ROUND_SAVE, roundV1)).toEqual({
    ok: true,
    value: {
      ...roundV1.data,
      language: 'und-x-unmarked',
      hints: [{ kind: 'letter', letter: 'c', turn: 1 }],
    },
  });
  expect(openV1({ list: 'english', word: 'cafe', guesses: ['e'] })).toMatchObject({
    value: { language: 'en' },
  });
});

test.each([
  ['definition', 'Letter 1 is A.', { masked: 'Letter 1 is A.' }],
  ['letter', 'Letter 12 is K.', { letter: 'k', place: 11 }],
  ['letter', 'The word has the letter I.', { letter: 'ı' }],
])('the version 1 %s hint “%s” becomes %j', (kind, text, values) => {
  expect(openV1({ word: 'ışık', hints: [{ kind, text, turn: 0 }] }).value.hints).toEqual([
    { kind, turn: 0, ...values },
  ]);
});

test('a version 1 save still shows every hint that it showed', () => {
  const hints = [
    { kind: 'solver', text: 'Try “a”. It is in the only word that still fits.', turn: 2 },
    { kind: 'letter', text: 'The word has the letter C.', turn: 2 },
    { kind: 'letter', text: 'The word has the letter F.', turn: 2 },
  ];
  expect(currentHints(openV1({ hints }).value)).toHaveLength(3);
});

const letter = (words: number, hits: number) => ({ code: 'likely-letter', words, hits });
const narrows = (words: number, most: number, mayWin: boolean) => ({
  code: 'narrows',
  words,
  most,
  mayWin,
});

test.each([
  ['It is in the only word that still fits.', letter(1, 1)],
  ['It is in every one of the 4 words that still fit.', letter(4, 4)],
  ['It is in 1,200 of the 2,824 words that still fit.', letter(2824, 1200)],
  ['It is the only word that still fits.', { code: 'only-word' }],
  [
    'It is one of the 2 words that still fit, and if wrong, its clue tells which.',
    narrows(2, 1, true),
  ],
  ['Its clue tells apart all of the 5 words that still fit.', narrows(5, 1, false)],
  [
    'It fits every clue, and it leaves at most 1,024 of the 8,472 words that still fit.',
    narrows(8472, 1024, true),
  ],
  ['Its clue leaves at most 2 of the 5 words that still fit.', narrows(5, 2, false)],
])('the version 1 reason “%s” becomes %j', (sentence, reason) => {
  const hints = [{ kind: 'solver', text: `Try “ice cream”. ${sentence}`, turn: 1 }];
  expect(openV1({ hints }).value.hints).toEqual([
    { kind: 'solver', turn: 1, guess: 'ice cream', reason },
  ]);
});

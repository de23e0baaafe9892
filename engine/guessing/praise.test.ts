import { parToBeat, praiseFor } from './praise';
import { roundOf } from './testing/rounds';
import { twogg } from './twogg/twogg';
import { wordle } from './wordle/wordle';

const MEANING = { kind: 'definition' };
const LETTER = { kind: 'letter' };
const MOVE = { kind: 'solver' };

const wonIn = (guesses: number, rest = {}) =>
  roundOf('jazz', { guesses: [...'bcdefghiklmnopqrstuv'.slice(0, guesses - 1), 'jazz'], ...rest });

test.each([
  ['four guesses at par 7', 'brilliant', wonIn(4), 7],
  ['nine guesses at par 15', 'good', wonIn(9), 15],
  ['par itself', 'good', wonIn(5), 5],
  ['one over par', 'found', wonIn(6), 5],
  ['four guesses in colour', 'good', wonIn(4, { colouredTurns: [0, 1, 2, 3] }), 7],
  ['four guesses and two hints', 'good', wonIn(4, { hints: [MEANING, LETTER] }), 7],
  ['six guesses and two hints', 'found', wonIn(6, { hints: [MEANING, LETTER] }), 7],
  ['the solver’s move', 'found', wonIn(2, { hints: [MOVE] }), 7],
  ['17 hints', 'found', wonIn(2, { hints: Array(17).fill(LETTER) }), 20],
  ['four guesses with no par', 'good', wonIn(4), undefined],
  ['20 guesses with no par', 'found', wonIn(20), undefined],
  ['giving up at once', 'lost', roundOf('jazz', { gaveUp: true }), 7],
])('in Wordle, %s is %s', (_, praise, round, par) => {
  expect(praiseFor(wordle, round, par)).toBe(praise);
});

test.each([
  ['ejaz', 'brilliant'],
  ['eioustjaz', 'good'],
])('in TWoGG at par 7, %s is %s', (letters, praise) => {
  expect(praiseFor(twogg, roundOf('jazz', { guesses: [...letters] }), 7)).toBe(praise);
});

test('a win is measured against par only if it was the player’s own', () => {
  const hints = [[], [MEANING, LETTER], [MEANING, LETTER, LETTER], [MOVE]];
  expect(hints.map((taken) => parToBeat(wordle, wonIn(4, { hints: taken }), 7))).toEqual([
    7,
    7,
    undefined,
    undefined,
  ]);
});

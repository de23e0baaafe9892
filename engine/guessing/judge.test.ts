import { wordle } from '../wordle/game';
import { gradeByEstimate } from '../words/difficulty';
import { evilJudge, strictJudge } from './judge';
import { roundOf } from './testing/rounds';

const words = gradeByEstimate(
  ['otter', 'ice cream'].map((word) => ({ word, definition: `All about ${word}` })),
);

test('an evil round takes the definition of the word that it moves to', () => {
  expect(evilJudge(wordle, words)(roundOf('otter'), 'otter')).toMatchObject({
    value: { word: 'ice cream', definition: 'All about ice cream' },
  });
});

test.each([
  ['stone', true],
  ['Icecream', true],
  ['zorble', true],
  ['aeiou', false],
])('real words only takes %s: %s', (guess, taken) => {
  expect(
    strictJudge(wordle.guess, (word) => word === 'stone', words)(roundOf('zorble'), guess).ok,
  ).toBe(taken);
});

import { wordle } from './wordle/wordle';
import { gradeByEstimate } from '../words/difficulty';
import { playGuess } from './play';
import { roundOf } from './testing/rounds';

const words = gradeByEstimate(
  ['otter', 'ice cream'].map((word) => ({ word, definition: `All about ${word}` })),
);

test('an evil round takes the definition of the word that it moves to', () => {
  expect(playGuess(wordle, roundOf('otter', { kind: 'evil' }), 'otter', { words })).toMatchObject({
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
    playGuess(wordle, roundOf('zorble'), guess, { words, dictionary: new Set(['stone']) }).ok,
  ).toBe(taken);
});

import { nextHint, solverHint } from './hints';
import type { Round } from './round';
import { roundOf } from './testing/rounds';

function allHints(start: Round, hasSolver: boolean) {
  let round = start;
  for (let step; (step = nextHint('twogg', round, hasSolver));) {
    const hint = step === 'solver' ? solverHint({ guess: 'e', reason: 'Why not.' }, 1) : step;
    round = { ...round, hints: [...round.hints, hint] };
  }
  return round.hints.map(({ text }) => text);
}

const jazz = roundOf('jazz', { definition: 'Music by a jazz band', guesses: ['a'] });

test('hints come as the masked definition, a letter, and the solver', () => {
  expect(allHints(jazz, true)).toEqual([
    'Music by a ___ band',
    'The word has the letter J.',
    'Try “e”. Why not.',
    'The word has the letter Z.',
  ]);
});

test('a word in no list has only letters', () => {
  expect(allHints({ ...jazz, definition: null }, false)).toEqual([
    'The word has the letter J.',
    'The word has the letter Z.',
  ]);
});

test('an evil game has only the solver', () => {
  expect(allHints({ ...jazz, kind: 'evil' }, true)).toEqual(['Try “e”. Why not.']);
});

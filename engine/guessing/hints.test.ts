import { twogg } from '../twogg/twogg';
import { nextHint } from './hints';
import type { Round } from './round';
import { roundOf } from './testing/rounds';

const MOVE = { kind: 'solver', turn: 1, guess: 'e', reason: { code: 'only-word' } } as const;

function allHints(start: Round) {
  let round = start;
  for (let step; (step = nextHint(twogg, round));) {
    const hint = step === 'solver' ? MOVE : step;
    round = { ...round, hints: [...round.hints, hint] };
  }
  return round.hints;
}

const jazz = roundOf('jazz', { definition: 'Music by a jazz band', guesses: ['a'] });

test('hints come as the masked definition, a letter, and the solver', () => {
  expect(allHints(jazz)).toEqual([
    { kind: 'definition', turn: 1, masked: 'Music by a ___ band' },
    { kind: 'letter', turn: 1, letter: 'j' },
    MOVE,
    { kind: 'letter', turn: 1, letter: 'z' },
  ]);
});

test('a word in no list has only letters', () => {
  expect(allHints({ ...jazz, definition: null, list: null })).toEqual([
    { kind: 'letter', turn: 1, letter: 'j' },
    { kind: 'letter', turn: 1, letter: 'z' },
  ]);
});

test('an evil game has only the solver', () => {
  expect(allHints({ ...jazz, kind: 'evil' })).toEqual([MOVE]);
});

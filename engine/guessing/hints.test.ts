import { readFileSync } from 'node:fs';
import path from 'node:path';
import { twogg } from './twogg/twogg';
import { wordle } from './wordle/wordle';
import { parseBank } from '../words/bank';
import { createAdvisor } from './registry/advisors';
import { currentHints, nextHint, solverHint, withHint } from './hints';
import { withColours } from './shown';
import { roundOf } from './testing/rounds';
import { listOf } from './testing/word-lists';

const MOVE = { guess: 'e', reason: { code: 'likely-letter', words: 9, hits: 5 } } as const;

/** Asks until there is nothing more. */
function askAll(rules, round) {
  const step = nextHint(rules, round);
  const hint = step === 'solver' ? solverHint(round, MOVE) : step;
  return typeof hint === 'string' ? round : askAll(rules, withHint(round, hint, round));
}

const guessed = (round, guess) => ({ ...round, guesses: [...round.guesses, guess] });
const lettersIn = ({ hints }) => hints.flatMap(({ letter }) => letter ?? []).join('');
const jazz = roundOf('jazz', { definition: 'Music by a jazz band', guesses: ['a'] });

test('hints come as the masked definition, a letter, and the solver', () => {
  const round = askAll(wordle, jazz);
  expect(round.hints).toEqual([
    { kind: 'definition', turn: 1, masked: 'Music by a ___ band' },
    { kind: 'letter', turn: 1, letter: 'j', place: 0 },
    { kind: 'solver', turn: 1, extrasKnown: 1, ...MOVE },
  ]);
  expect(nextHint(wordle, round)).toBe('guess-first');
});

test.each(['free', 'evil'])('in %s play the solver waits for the first guess', (kind) => {
  for (const rules of [twogg, wordle])
    expect(askAll(rules, roundOf('jazz', { kind })).hints).not.toContainEqual(
      expect.objectContaining(MOVE),
    );
});

test('TWoGG’s solver waits until a hinted letter is guessed', () => {
  const round = askAll(twogg, jazz);
  expect(round.hints.map(({ kind }) => kind)).toEqual(['definition', 'letter']);
  expect(nextHint(twogg, guessed(round, 'q'))).toBe('use-letter');
  expect(nextHint(twogg, guessed(round, 'j'))).toBe('solver');
});

test('no letter hint repeats TWoGG’s solver', () => {
  const round = askAll(twogg, guessed(askAll(twogg, roundOf('lemonade')), 'l'));
  expect(round.hints.map(({ letter, guess }) => letter ?? guess)).toEqual(['l', 'e', 'm']);
});

test('a kind of hint that was declined comes last', () => {
  const round = roundOf('choir', { guesses: ['a'] });
  expect(nextHint(wordle, round, [], 'letter')).toBe('solver');
  const later = guessed(askAll(wordle, round), 'b');
  expect(nextHint(wordle, later, [], 'solver')).toMatchObject({ letter: 'h' });
});

test('a word in no list has only letters', () => {
  const round = askAll(twogg, { ...jazz, definition: null, list: null });
  expect(round.hints).toEqual([{ kind: 'letter', turn: 1, letter: 'j' }]);
  expect(nextHint(twogg, round)).toBe('none-left');
});

test('an evil game has only the solver', () => {
  expect(askAll(twogg, { ...jazz, kind: 'evil' }).hints).toMatchObject([MOVE]);
});

test.each([
  [wordle, 'choir', 'ch'],
  [wordle, 'ice cream', 'icec'],
  [twogg, 'lantern', 'lat'],
  [twogg, 'banana', 'b'],
  [twogg, 'eerie', 'r'],
])('one letter comes a turn, up to half of the word (case %#)', (rules, word, letters) => {
  let round = askAll(rules, roundOf(word));
  expect(lettersIn(round)).toBe(letters[0]);
  for (const guess of 'qwxyz') round = askAll(rules, guessed(round, guess));
  expect(lettersIn(round)).toBe(letters);
});

test('a released save with more letters than that keeps them, and gets no other', () => {
  const hints = [...'choi'].map((letter, place) => ({ kind: 'letter', turn: 0, letter, place }));
  expect(lettersIn(askAll(wordle, roundOf('choir', { hints, guesses: ['a'] })))).toBe('choi');
});

test('no hint is spent on a letter that is known to be in its place', () => {
  const round = roundOf('choir', { guesses: ['chair'] });
  expect(nextHint(wordle, withColours(round))).toMatchObject({ letter: 'o', place: 2 });
  expect(nextHint(wordle, round, ['c', null])).toMatchObject({ letter: 'h', place: 1 });
});

describe('the solver’s move', () => {
  const asked = guessed(askAll(wordle, roundOf('choir')), 'crane');
  const hint = solverHint(asked, MOVE);
  const lettered = (round) => withHint(round, nextHint(wordle, { ...round, list: null }), round);

  test.each([
    ['a guess', (round) => guessed(round, 'moist')],
    ['a letter', lettered],
    ['colours', withColours],
  ])('goes when overtaken by %s, and is offered anew', (_, overtake) => {
    const advised = withHint(asked, hint, asked);
    expect(currentHints(advised)).toContain(hint);
    expect(currentHints(overtake(advised))).not.toContain(hint);
    expect(nextHint(wordle, overtake(advised))).toBe('solver');
    expect(withHint(overtake(asked), hint, asked)).toEqual(overtake(asked));
  });

  test('counts once if it is given again', () => {
    const later = guessed(withHint(asked, hint, asked), 'moist');
    const again = withHint(later, solverHint(later, MOVE), later);
    expect(again.hints).toHaveLength(later.hints.length);
    expect(currentHints(again).at(-1)).toMatchObject(MOVE);
  });

  test('in TWoGG is the letter that a hint gave', () => {
    const advisor = createAdvisor(twogg, listOf(['bake', 'cake', 'lake', 'make', 'came']), {});
    const hints = [{ kind: 'letter', turn: 2, letter: 'm' }];
    expect(advisor.bestMove(roundOf('came', { guesses: ['a', 'e'], hints }))).toEqual({
      guess: 'm',
      reason: { code: 'likely-letter', words: 2, hits: 2 },
    });
  });

  describe('against “choir”', () => {
    const bank = readFileSync(path.join(__dirname, '../../wordlists/english/answers.tsv'), 'utf8');
    const advisor = createAdvisor(wordle, parseBank(bank).value, {});

    test('starts with the C that a hint gave', () => {
      const round = roundOf('choir', { guesses: ['crane', 'moist', 'world'] });
      expect(advisor.bestMove(round)).toMatchObject({ guess: 'armor', reason: { words: 5 } });
      expect(advisor.bestMove(lettered(round)).guess).toMatch(/^c/);
      expect(advisor.wordsLeft(lettered(round))).toBeLessThan(5);
    });

    test('keeps to the colours of “chair”, also once they are off', () => {
      const round = withColours(roundOf('choir', { guesses: ['chair'] }));
      for (const now of [round, guessed(round, 'zzz')]) {
        expect(advisor.bestMove(now)).toEqual({ guess: 'choir', reason: { code: 'only-word' } });
      }
    });
  });
});

test('a translation is given whole', () => {
  const round = roundOf('je joue au tennis', { definition: 'I play tennis', language: 'fr' });
  expect(nextHint(twogg, round)).toMatchObject({ masked: 'I play tennis' });
});

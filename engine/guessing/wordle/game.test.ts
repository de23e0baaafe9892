import fc from 'fast-check';
import { newGame } from '../game';
import { played } from '../testing/played';
import { plainWord } from '../../words/testing/arbitraries';
import { wordle } from './wordle';

test.each([
  ['science', ' SCIENCE ', 'won'],
  ['ice cream', 'icecream', 'won'],
  ['café', 'cafe!', 'won'],
  ['science', 'sciences', 'playing'],
])('against %s, %j leaves the game %s', (word, input, status) => {
  expect(wordle.status(played(wordle, word, [input]))).toBe(status);
});

test.each([
  [' ?', { code: 'no-letters' }],
  ['r2d2', { code: 'stray-character', character: '2' }],
  ['a'.repeat(41), { code: 'too-many-letters', letters: 41, most: 40 }],
  ['Ca-fé', { code: 'repeated-word', guess: 'café' }],
])('%j is refused', (input, error) => {
  expect(wordle.guess(played(wordle, 'science', ['cafe']), input)).toEqual({ ok: false, error });
});

test.each(['a', 'aeiou', 'é'.repeat(40)])('%s is a guess', (value) => {
  expect(played(wordle, 'science', [value]).guesses).toEqual([value]);
});

test('guesses are unlimited, kept in order, and never lose', () => {
  fc.assert(
    fc.property(fc.uniqueArray(plainWord, { maxLength: 50, size: 'max' }), (guesses) => {
      const game = played(wordle, 'science', guesses);
      expect(game.guesses).toEqual(guesses);
      expect(wordle.status(game)).toBe('playing');
    }),
  );
});

test('any input is refused, or kept as letters only', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 3 }), (input) => {
      const next = wordle.guess(newGame('science'), input);
      if (next.ok) expect(next.value.guesses[0]).toMatch(/^[\p{L}\p{M}]+$/u);
      else expect(next.error.code).toMatch(/^(no-letters|stray-character)$/);
    }),
  );
});

test('an accent that is typed for an apostrophe is punctuation too', () => {
  expect(wordle.status(played(wordle, "l'eau", ['l´eau']))).toBe('won');
});

import fc from 'fast-check';
import { played } from '../testing/played';
import { ALPHABET } from '../../words/letters';
import { plainWord } from '../../words/testing/arbitraries';
import { keyStateOf, MAX_MISSES, missesOf, placesOf, timesIn } from './game';
import { twogg } from './twogg';

test.each([
  ['banana', ['a'], '_a_a_a', ''],
  ['banana', ['z', ' N ', 'cb'], '__n_n_', 'cz'],
  ["jack-o'-lantern", [], "____-_'-_______", ''],
  ['crème brûlée', ['e', 'Ü'], '__è_e __û_ée', ''],
  ['σοφός', ['σ'], 'σ___ς', ''],
])('%s after %j shows %s', (word, inputs, board, misses) => {
  const game = played(twogg, word, inputs);
  const shown = placesOf(game).map(({ character, state }) => (state === 'blank' ? '_' : character));
  expect(shown.join('')).toBe(board);
  expect(missesOf(game).join('')).toBe(misses);
});

test.each([
  [' ', 'no-letter'],
  ['7a', 'not-a-letter'],
  ['🎈', 'not-a-letter'],
  ['Á', 'repeated-letter'],
  ['q', 'repeated-letter'],
])('%j is refused', (input, code) => {
  expect(twogg.guess(played(twogg, 'jazz', 'aq'), input)).toEqual({ ok: false, error: { code } });
});

test.each([
  ['abcdefg', 'playing'],
  ['abcdefgh', 'lost'],
  ['abcdefgox', 'won'],
  ['abcdefghox', 'lost'],
])('against ox, the guesses %s leave the game %s', (inputs, status) => {
  expect(twogg.status(played(twogg, 'ox', inputs))).toBe(status);
});

test('a key is a hit, a miss or untried', () => {
  const game = played(twogg, 'élève', 'ez');
  expect([...'ezl'].map((letter) => keyStateOf(game, letter))).toEqual(['hit', 'miss', undefined]);
});

test('timesIn counts accented letters too', () => {
  expect(['e', 'z'].map((letter) => timesIn('élève', letter))).toEqual([3, 0]);
});

test('the alphabet in any order ends a game, by its last blank or its last miss', () => {
  const order = fc.shuffledSubarray([...ALPHABET], { minLength: ALPHABET.length });
  fc.assert(
    fc.property(plainWord, order, (word, letters) => {
      const game = played(twogg, word, letters);
      const solved = placesOf(game).every(({ state }) => state === 'found');
      expect(twogg.status(game)).toBe(solved ? 'won' : 'lost');
      expect(missesOf(game).length === MAX_MISSES).toBe(!solved);
    }),
  );
});

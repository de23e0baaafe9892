import fc from 'fast-check';
import { played } from '../guessing/testing/played';
import { ALPHABET } from '../words/letters';
import { plainWord } from '../words/testing/arbitraries';
import { MAX_MISSES, missesOf, slotsOf, timesIn, twogg } from './game';

test.each([
  ['banana', ['a'], '_a_a_a', ''],
  ['banana', ['z', ' N ', 'cb'], '__n_n_', 'cz'],
  ["jack-o'-lantern", [], "____-_'-_______", ''],
  ['crème brûlée', ['e', 'Ü'], '__è_e __û_ée', ''],
  ['σοφός', ['σ'], 'σ___ς', ''],
])('%s after %j shows %s', (word, inputs, board, misses) => {
  const game = played(twogg, word, inputs);
  const shown = slotsOf(game).map(({ character, state }) => (state === 'blank' ? '_' : character));
  expect(shown.join('')).toBe(board);
  expect(missesOf(game).join('')).toBe(misses);
});

test.each([
  [' ', 'Please enter a letter.'],
  ['7a', 'That is not a letter.'],
  ['🎈', 'That is not a letter.'],
  ['Á', 'You already guessed that letter!'],
  ['q', 'You already guessed that letter!'],
])('%j is refused', (input, error) => {
  expect(twogg.guess(played(twogg, 'jazz', 'aq'), input)).toEqual({ ok: false, error });
});

test.each([
  ['abcdefg', 'playing'],
  ['abcdefgh', 'lost'],
  ['abcdefgox', 'won'],
  ['abcdefghox', 'lost'],
])('against ox, the guesses %s leave the game %s', (inputs, status) => {
  expect(twogg.status(played(twogg, 'ox', inputs))).toBe(status);
});

test('timesIn counts accented letters too', () => {
  expect(['e', 'z'].map((letter) => timesIn('élève', letter))).toEqual([3, 0]);
});

test('the alphabet in any order ends a game, by its last blank or its last miss', () => {
  const order = fc.shuffledSubarray([...ALPHABET], { minLength: ALPHABET.length });
  fc.assert(
    fc.property(plainWord, order, (word, letters) => {
      const game = played(twogg, word, letters);
      const solved = slotsOf(game).every(({ state }) => state === 'found');
      expect(twogg.status(game)).toBe(solved ? 'won' : 'lost');
      expect(missesOf(game).length === MAX_MISSES).toBe(!solved);
    }),
  );
});

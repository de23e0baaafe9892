import fc from 'fast-check';
import { twogg } from '../twogg/game';
import { wordle } from '../wordle/game';
import { shareText } from './share';
import { roundOf } from './testing/rounds';

test('a daily is shared by its number', () => {
  const round = roundOf('jazz', {
    kind: 'daily',
    date: '2026-01-09',
    guesses: ['pizzazz', 'jazz'],
  });
  expect(shareText(wordle, round, 'link')).toBe(
    'Slightly-Evil Wordle #9: won with 2 guesses\n🟡3 🟩2 ➖\n🎉\nlink',
  );
});

test('the text stays the same when every letter is swapped for another', () => {
  const shift = (text: string) =>
    text.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 9));
  const word = fc.stringMatching(/^[a-h]{2,8}$/);
  fc.assert(
    fc.property(word, fc.uniqueArray(word), (target, words) => {
      for (const [rules, guesses] of [
        [wordle, words],
        [twogg, [...new Set(words.join(''))]],
      ] as const) {
        expect(shareText(rules, roundOf(shift(target), { guesses: guesses.map(shift) }), '')).toBe(
          shareText(rules, roundOf(target, { guesses }), ''),
        );
      }
    }),
  );
});

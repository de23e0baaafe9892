import fc from 'fast-check';
import { parseWord } from './word';
import { wordFaultText } from './word-fault';

test.each([
  ['  Ice \t Cream ', 'ice cream'],
  ['O’Clock', "o'clock"],
  ['l´eau', "l'eau"],
  ['well−known', 'well-known'],
  ['well–known', 'well-known'],
  ['CAFE\u0301', 'café'],
  ['a'.repeat(40), 'a'.repeat(40)],
])('%j is tidied to %j', (text, value) => {
  expect(parseWord(text)).toEqual({ ok: true, value });
});

test.each([
  [' - ', 'it has no letters'],
  ['a', 'it is one letter'],
  ['r2d2', 'it holds “2”, which is not a letter'],
  ['a'.repeat(41), 'it has 41 letters, and the most is 40'],
])('%j is refused: %s', (text, error) => {
  const word = parseWord(text);
  expect(word.ok || wordFaultText(word.error)).toBe(error);
});

test('any text is refused with a reason, or tidied for good', () => {
  const wordLike = fc.string({ unit: fc.constantFrom(...'aBÉς ’–\u0301') });
  fc.assert(
    fc.property(fc.oneof(wordLike, fc.string({ unit: 'binary' })), (text) => {
      const word = parseWord(text);
      if (word.ok) expect(parseWord(word.value)).toEqual(word);
      else expect(wordFaultText(word.error)).toMatch(/^it /);
    }),
  );
});

import fc from 'fast-check';
import { capitalOf, charactersOf, isLetter, keyOf } from './letters';

test.each([
  ['Ice-cream', 'icecream'],
  ['CAFÉ', 'cafe'],
  ['cafe\u0301', 'cafe'],
  ['o\u02bcclock', 'oclock'],
  ['λόγος', 'λογοσ'],
  ['İzmir', 'izmir'],
  ['한글', 'ㅎㅏㄴㄱㅡㄹ'],
  ['42!', ''],
])('the key of %j is %j', (text, key) => {
  expect(keyOf(text)).toBe(key);
});

test('a key is its own key, whatever the case or the form of the accents', () => {
  const text = fc.string({ unit: fc.constantFrom(..."aZéÑçøΣςжЁ -'7") });
  fc.assert(
    fc.property(text, (word) => {
      const key = keyOf(word);
      for (const same of [key, word.toUpperCase(), word.normalize('NFD')]) {
        expect(keyOf(same)).toBe(key);
      }
    }),
  );
});

test('an accent stays with its letter', () => {
  expect(charactersOf('e\u0301q\u0301🎈')).toEqual(['é', 'q\u0301', '🎈']);
});

test('letters and separators are told apart', () => {
  const characters = [..."aé7 -'\u02bc!"];
  expect(characters.filter(isLetter).join('')).toBe('aé');
});

test('a capital is one letter', () => {
  expect([...'aéß'].map((letter) => capitalOf(letter))).toEqual([...'AÉß']);
});

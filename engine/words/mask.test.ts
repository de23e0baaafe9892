import fc from 'fast-check';
import { maskDefinition } from './mask';

test.each([
  ['happiness', 'The state of being happy', 'The state of being ___'],
  ['runner', 'Someone who runs, or ran', 'Someone who ___, or ___'],
  ['sunlight', 'Light from the sun', '___ from the ___'],
  ['unkind', 'Not kind', 'Not ___'],
  ['knit', 'Make by knitting', 'Make by ___'],
  ['leaf', 'One of the leaves', 'One of the ___'],
  ['baker', 'One who is baking', 'One who is ___'],
  ['decision', 'The act of deciding', 'The act of ___'],
  ['ball', 'A football, say', 'A ___, say'],
  ['café', 'A CAFE or two cafe\u0301s', 'A ___ or two ___'],
  ['ice cream', 'Iced, creamy and sweet', '___, ___ and sweet'],
  ['Jack-in-the-box', 'A toy in the box', 'A toy in the ___'],
  ["o'clock", 'By the clock', 'By the ___'],
  ['ox', 'An ox, not a box; oxen', 'An ___, not a box; ___'],
  ['кошка', 'Кошка ловит мышей', '___ ловит мышей'],
])('%s is hidden in “%s”', (word, definition, masked) => {
  expect(maskDefinition(word, definition)).toBe(masked);
});

test.each([
  ['the', 'Points to one certain thing'],
  ['theater', 'The place for the plays'],
  ['forest', 'Land for trees'],
  ['cat', 'An animal on a vacation'],
  ['card', 'Not a car'],
  ['station', 'A nation in motion'],
])('%s leaves “%s” alone', (word, definition) => {
  expect(maskDefinition(word, definition)).toBe(definition);
});

test.each([
  ['es', 'cantar', 'Lo que hace un cantante', 'Lo que hace un ___'],
  ['es', 'conejo', 'Animal con orejas largas', 'Animal con orejas largas'],
  ['es', 'el perro', 'El animal; los perros', 'El animal; los ___'],
  ['fr', 'dessin', 'Image faite avec des crayons, dessinée', 'Image faite avec des crayons, ___'],
  ['fr', 'œuf', 'La poule pond des oeufs', 'La poule pond des ___'],
  ['de', 'laufen', 'Er läuft, sie ist gelaufen', 'Er ___, sie ist ___'],
  ['de', 'einkauf', 'Ein Kauf im Laden', 'Ein ___ im Laden'],
  ['de', 'straße', 'Viele Strassen', 'Viele ___'],
])('in %s, %s and its forms are hidden in “%s”', (language, word, definition, masked) => {
  expect(maskDefinition(word, definition, language)).toBe(masked);
});

test('any word is hidden, in any case and as a plural', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-zéж]{4,12}$/), (word) => {
      expect(maskDefinition(word, `(${word.toUpperCase()}), ${word}s`)).toBe('(___), ___');
    }),
  );
});

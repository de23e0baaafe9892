import fc from 'fast-check';
import { hintFrom } from './translation';

test.each([
  ['fr', 'je joue au tennis', 'I play tennis', 'I play tennis'],
  ['fr', 'chocolat', 'chocolate', 'chocolate'],
  ['de', 'der winter', 'the winter', 'the winter'],
  ['de', 'winter', 'the winter', 'the ___'],
  ['fr', 'éléphant', 'an elephant', 'an ___'],
  ['fr', 'pomme de terre', 'Tubercule de terre', 'Tubercule de ___'],
  ['pl', 'kotek', 'To jest mały koteczek i tyle', 'To jest mały ___ i tyle'],
  ['ja', '学校', '学校に行く', '___'],
])('in %s, the hint for %s from “%s” is “%s”', (language, word, clue, hint) => {
  expect(hintFrom(word, clue, language)).toBe(hint);
});

test('whatever a clue is taken for, a hint never holds the word', () => {
  const small = fc.subarray(['the', 'of', 'le', 'de', 'der', 'el', 'a']);
  const language = fc.constantFrom('en', 'fr', 'de', 'pl', null);
  fc.assert(
    fc.property(fc.stringMatching(/^[a-zé]{4,9}$/), small, language, (word, others, tag) => {
      expect(hintFrom(word, [...others, word].join(' '), tag)).not.toContain(word);
    }),
    { seed: 1 },
  );
});

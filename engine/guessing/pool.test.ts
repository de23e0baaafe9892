import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { wordle } from './wordle/wordle';
import { parseBank } from '../words/bank';
import { DIFFICULTIES } from '../words/word';
import { playGuess } from './play';
import { hasEnough, isNarrow, poolFilterOf, widen } from './pool';
import { lengthsOf, topicsOf } from './settings';
import { roundOf } from './testing/rounds';

const words = parseBank(readFileSync('wordlists/english/answers.tsv', 'utf8')).value;
const optional = (values) => fc.option(values, { nil: undefined });

test('any narrow choice ends with enough words, and stays for children', () => {
  const filters = fc.record({
    difficulty: optional(fc.constantFrom(...DIFFICULTIES)),
    familiarity: optional(fc.constant(['child'])),
    topic: optional(fc.constantFrom('gone', ...topicsOf(words, 'english', {}))),
    maxLength: optional(fc.constant(3)),
    minLength: optional(fc.integer({ min: 3, max: 16 })),
  });
  fc.assert(
    fc.property(
      filters.filter((filter) => isNarrow('english', filter)),
      (asked) => {
        const used = widen(words, 'english', asked);
        expect(hasEnough(words, 'english', used)).toBe(true);
        expect(used.familiarity).toBe(asked.familiarity);
        expect(used === asked).toBe(hasEnough(words, 'english', asked));
      },
    ),
    { seed: 12 },
  );
});

test('every topic and length on offer can be played as it is', () => {
  const familiarity = ['child'];
  const topics = topicsOf(words, 'english', { familiarity });
  expect(topics).toEqual(expect.arrayContaining(['animals', 'food']));
  expect(lengthsOf(words, 'english', { familiarity, topic: 'animals', minLength: 8 })[0]).toBe(3);
  for (const topic of topics) {
    for (const length of lengthsOf(words, 'english', { familiarity, topic })) {
      const filter = { familiarity, topic, minLength: length, maxLength: length };
      expect(widen(words, 'english', filter)).toBe(filter);
    }
  }
});

test.each([
  [{}, 4],
  [{ filter: { minLength: 3 } }, 3],
  [{ filter: { maxLength: 3 } }, undefined],
  [{ kind: 'challenge' }, undefined],
  [{ list: 'own/a' }, undefined],
])('the shortest word of a round with %j is known to be %s', (rest, shortest) => {
  expect(poolFilterOf(roundOf('jazz', rest)).minLength).toBe(shortest);
});

test('an evil game dodges to no word that could not have been drawn', () => {
  const few = words.filter(({ word }) => ['jazz', 'cat', 'bat', 'hat'].includes(word));
  const dodge = (filter) =>
    playGuess(wordle, roundOf('jazz', { kind: 'evil', filter }), 'jazz', { words: few }).value.word;
  expect(dodge({})).toBe('jazz');
  expect(dodge({ minLength: 3 })).toHaveLength(3);
});

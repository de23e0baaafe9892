import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { plainWord } from '../../words/testing/arbitraries';
import { describeClue } from '../../phrases';
import { clueFor } from './clue';

const rows = readFileSync(path.join(__dirname, 'fixtures/clues.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

test.each(rows)('against %s, %s scores %s, %s, %s', (target, guess, inWord, inPlace, length) => {
  expect(describeClue(clueFor(target!, guess!))).toBe(
    `${inWord} in the word, ${inPlace} in place, ${length}`,
  );
});

test('accents, case and punctuation do not count', () => {
  expect(clueFor('café au lait', 'CAFE-AULAIT')).toEqual({
    inWord: 10,
    inPlace: 10,
    length: 'right length',
  });
});

test('each letter scores as often as both words have it, and the counts are symmetric', () => {
  fc.assert(
    fc.property(plainWord, plainWord, (target, guess) => {
      const { inWord, inPlace } = clueFor(target, guess);
      const shared = [...new Set(target)].map(
        (letter) => Math.min(target.split(letter).length, guess.split(letter).length) - 1,
      );
      expect(inWord).toBe(shared.reduce((sum, count) => sum + count));
      expect(inPlace).toBeLessThanOrEqual(inWord);
      expect(clueFor(guess, target)).toMatchObject({ inWord, inPlace });
    }),
  );
});

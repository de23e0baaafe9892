import fc from 'fast-check';
import { gradeByEstimate } from './difficulty';
import { DIFFICULTIES } from './word';

const grade = (words: string[]) =>
  gradeByEstimate(words.map((word) => ({ word, definition: null })));
const levels = (words: string[]) => grade(words).map(({ difficulty }) => difficulty);

test('short words with rare letters are the hard ones', () => {
  expect(levels(['jazz', 'relations', 'plant'])).toEqual(['hard', 'easy', 'medium']);
});

test('another script is graded by its own letters', () => {
  expect(levels(['ёж', 'картина', 'кран'])).toEqual(['hard', 'easy', 'medium']);
});

test('a tiny list has an easy word', () => {
  expect(levels([])).toEqual([]);
  expect(levels(['jazz'])).toEqual(['easy']);
  expect(levels(['jazz', 'rain'])).toEqual(['medium', 'easy']);
});

test('a phrase keeps its spelling and definition, and counts letters only', () => {
  expect(gradeByEstimate([{ word: 'café au lait', definition: 'A drink' }])).toEqual([
    { word: 'café au lait', length: 10, difficulty: 'easy', definition: 'A drink' },
  ]);
});

test('any list keeps its order and splits in thirds', () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-dzéßж]{2,9}$/), { maxLength: 40 }), (words) => {
      expect(grade(words).map(({ word }) => word)).toEqual(words);
      for (const level of DIFFICULTIES) {
        const { length } = levels(words).filter((given) => given === level);
        expect(Math.abs(length - words.length / 3)).toBeLessThan(1);
      }
    }),
  );
});

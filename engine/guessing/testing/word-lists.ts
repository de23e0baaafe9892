import fc from 'fast-check';
import { lettersOf } from '../../words/letters';
import type { Word } from '../../words/word';

const LETTERS = [...'abceéσςά'];

const letter = fc.constantFrom(...LETTERS, 'z');
export const letterRun = fc.string({ unit: letter, minLength: 1, maxLength: 5 });

const part = fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 2, maxLength: 3 });
const phrase = fc.tuple(part, fc.constantFrom(' ', '-', ''), part).map((parts) => parts.join(''));

/** Few letters, with accents and separators, so that words often clash. */
export const awkwardList = fc.uniqueArray(fc.oneof(part, phrase), {
  minLength: 1,
  maxLength: 40,
  size: 'max',
});

export function listOf(words: readonly string[]): Word[] {
  return words.map((word) => {
    const { length } = lettersOf(word);
    return { word, length, difficulty: length > 3 ? 'hard' : 'easy', definition: null };
  });
}

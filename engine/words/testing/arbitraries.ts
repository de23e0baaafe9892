import fc from 'fast-check';
import { DIFFICULTIES, type Word } from '../word';

/** Few letters, so that two words often share some. */
export const plainWord = fc.stringMatching(/^[a-e]{2,8}$/);

export const words: fc.Arbitrary<Word[]> = fc
  .uniqueArray(
    fc.record({
      word: plainWord,
      difficulty: fc.constantFrom(...DIFFICULTIES),
      definition: fc.option(fc.lorem()),
    }),
    { minLength: 1, selector: ({ word }) => word },
  )
  .map((entries) => entries.map((entry) => ({ ...entry, length: entry.word.length })));

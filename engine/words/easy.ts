import type { WordFilter } from './filter';

/** Built-in words that are easy to guess and that a child knows: `lawsuit` is only the first. */
export const EASY_WORDS: WordFilter = { difficulty: 'easy', familiarity: ['child'] };

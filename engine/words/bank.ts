// The text format of the built-in answers: `word<TAB>difficulty<TAB>definition`, one a line.
// The page's copy leaves the definitions out, so that a game can start before they load.

import { fail, ok, type Result } from '../result';
import { DIFFICULTIES, type Word } from './word';

export function formatBank(words: readonly Word[]): string {
  return words
    .map(({ word, difficulty, definition }) =>
      definition === null ? `${word}\t${difficulty}\n` : `${word}\t${difficulty}\t${definition}\n`,
    )
    .join('');
}

export function parseBank(text: string): Result<Word[]> {
  const words: Word[] = [];
  for (const line of text.trimEnd().split(/\r?\n/)) {
    const [word = '', level, definition = null] = line.split('\t');
    const difficulty = DIFFICULTIES.find((name) => name === level);
    if (!difficulty || !/^[a-z]+$/.test(word)) {
      return fail(`Line ${words.length + 1} of the word bank is not a word and its difficulty.`);
    }
    words.push({ word, length: word.length, difficulty, definition });
  }
  return ok(words);
}

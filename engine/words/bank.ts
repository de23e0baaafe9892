// The built-in lists. Each is a folder of text files in wordlists/, which the page loads as they
// are. The definitions stand apart from the answers, so that a game can start before they load.

import { fail, ok, type Result } from '../result';
import { DIFFICULTIES, type Word } from './word';

export interface Bank {
  /** Its id as a list, and its folder's name. */
  readonly id: string;
  readonly name: string;
  /** A BCP 47 tag. */
  readonly language: string;
}

export const DEFAULT_BANK: Bank = { id: 'english', name: 'English', language: 'en' };

export const BANKS: readonly Bank[] = [DEFAULT_BANK];

export function bankOf(id: string): Bank | undefined {
  return BANKS.find((bank) => bank.id === id);
}

/** `word<TAB>difficulty`, one a line. */
export function formatBank(words: readonly Word[]): string {
  return words.map(({ word, difficulty }) => `${word}\t${difficulty}\n`).join('');
}

/** Gives the answers, with no definitions. */
export function parseBank(text: string): Result<Word[]> {
  const words: Word[] = [];
  for (const line of text.trimEnd().split(/\r?\n/)) {
    const [word = '', level] = line.split('\t');
    const difficulty = DIFFICULTIES.find((name) => name === level);
    if (!difficulty || !/^[a-z]+$/.test(word)) {
      return fail(`Line ${words.length + 1} of the word bank is not a word and its difficulty.`);
    }
    words.push({ word, length: word.length, difficulty, definition: null });
  }
  return ok(words);
}

/** `word<TAB>definition`, one a line. */
export function formatDefinitions(words: readonly Word[]): string {
  return words
    .map(({ word, definition }) => (definition ? `${word}\t${definition}\n` : ''))
    .join('');
}

/** Passes over any other line, since a game can do without a definition. */
export function parseDefinitions(text: string): Map<string, string> {
  const definitions = new Map<string, string>();
  for (const line of text.split(/\r?\n/)) {
    const [word, definition] = line.split('\t');
    if (word && definition) definitions.set(word, definition);
  }
  return definitions;
}

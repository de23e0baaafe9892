// The files in wordlists/corrections/. A fault stops the build, with its file and line.

import { MAX_DEFINITION } from './gloss';

export const ANSWER = /^[a-z]{4,12}$/;

export interface Corrections {
  readonly allow: ReadonlySet<string>;
  readonly block: ReadonlySet<string>;
  readonly deny: ReadonlySet<string>;
  readonly senses: ReadonlyMap<string, string>;
}

export class CorrectionError extends Error {}

export function parseCorrections(read: (file: string) => string): Corrections {
  const wordsIn = (file: string): Set<string> => parseWords(file, read(file));
  return {
    allow: wordsIn('allow.txt'),
    block: wordsIn('block.txt'),
    deny: wordsIn('deny.txt'),
    senses: parseSenses('senses.tsv', read('senses.tsv')),
  };
}

function parseWords(file: string, text: string): Set<string> {
  const words = new Set<string>();
  for (const { line, place } of linesOf(file, text)) {
    const word = line.replace(/\s*#.*/, '');
    if (!/^[a-z]+$/.test(word)) {
      throw new CorrectionError(`${place}: “${word}” is not one word in lower-case a–z.`);
    }
    words.add(word);
  }
  return words;
}

function parseSenses(file: string, text: string): Map<string, string> {
  const senses = new Map<string, string>();
  for (const { line, place } of linesOf(file, text)) {
    const [word = '', definition = '', ...extra] = line.split('\t');
    const fault = (cause: string): Error => new CorrectionError(`${place}: ${cause}.`);
    if (!definition || extra.length > 0) throw fault('expected a word, one tab and a definition');
    if (!ANSWER.test(word)) throw fault(`“${word}” is not 4 to 12 letters in lower-case a–z`);
    if (senses.has(word)) throw fault(`“${word}” already has a definition`);
    if (!/^[A-Z].*[^.]$/.test(definition)) {
      throw fault('a definition starts with a capital and has no final full stop');
    }
    if (definition.length > MAX_DEFINITION) {
      throw fault(`a definition has at most ${MAX_DEFINITION} characters`);
    }
    senses.set(word, definition);
  }
  return senses;
}

function linesOf(file: string, text: string): { line: string; place: string }[] {
  return text
    .split('\n')
    .map((line, index) => ({ line: line.trim(), place: `${file}, line ${index + 1}` }))
    .filter(({ line }) => line !== '' && !line.startsWith('#'));
}

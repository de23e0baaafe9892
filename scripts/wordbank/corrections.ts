// One bank's files in wordlists/corrections/. A fault stops the build, with its file and line.

import {
  FAMILIARITIES,
  type Familiarity,
  type PartOfSpeech,
  PARTS_OF_SPEECH,
} from '@engine/words/word';

export const ANSWER = /^\p{L}\p{Ll}{2,11}$/u;
const MAX_DEFINITION = 120;

export interface Labels {
  readonly edition: number;
  readonly familiarity: Familiarity;
  readonly partsOfSpeech: readonly PartOfSpeech[];
  readonly topics: readonly string[];
}

export interface Corrections {
  readonly allow: ReadonlySet<string>;
  readonly avoid: ReadonlySet<string>;
  readonly block: ReadonlySet<string>;
  readonly deny: ReadonlySet<string>;
  readonly guesses: ReadonlySet<string>;
  readonly labels: ReadonlyMap<string, Labels>;
  readonly senses: ReadonlyMap<string, string>;
}

export class CorrectionError extends Error {}

export function parseCorrections(bank: string, read: (file: string) => string): Corrections {
  const parse = <T>(name: string, parser: (file: string, text: string) => T): T =>
    parser(`${bank}/${name}`, read(`${bank}/${name}`));
  const wordsIn = (name: string): Set<string> => parse(name, parseWords);
  return {
    allow: wordsIn('allow.txt'),
    avoid: wordsIn('avoid.txt'),
    block: wordsIn('block.txt'),
    deny: wordsIn('deny.txt'),
    guesses: wordsIn('guesses.txt'),
    labels: parse('labels.tsv', parseLabels),
    senses: parse('senses.tsv', parseSenses),
  };
}

function parseWords(file: string, text: string): Set<string> {
  const words = new Set<string>();
  for (const { line, place } of linesOf(file, text)) {
    const word = line.replace(/\s*#.*/, '');
    if (!/^\p{Ll}+$/u.test(word)) {
      throw new CorrectionError(`${place}: “${word}” is not one word in lower case.`);
    }
    words.add(word);
  }
  return words;
}

function parseLabels(file: string, text: string): Map<string, Labels> {
  const labels = new Map<string, Labels>();
  for (const { line, place } of linesOf(file, text)) {
    const [word = '', edition = '', level, parts = '', topics] = line.split('\t');
    const fault = (cause: string): Error => new CorrectionError(`${place}: ${cause}.`);
    const oneOf = <Name extends string>(names: readonly Name[], given = ''): Name => {
      const found = names.find((name) => name === given);
      if (!found) throw fault(`“${given}” is none of ${names.join(', ')}`);
      return found;
    };
    if (!ANSWER.test(word)) throw fault(`“${word}” is not 3 to 12 letters`);
    if (labels.has(word)) throw fault(`“${word}” is already labelled`);
    if (!/^[1-9]\d*$/.test(edition)) throw fault('an edition is a whole number from 1');
    if (topics && !/^[a-z]+(,[a-z]+)*$/.test(topics))
      throw fault('topics are words with commas between');
    labels.set(word, {
      edition: Number(edition),
      familiarity: oneOf(FAMILIARITIES, level),
      partsOfSpeech: parts.split(',').map((part) => oneOf(PARTS_OF_SPEECH, part)),
      topics: topics?.split(',') ?? [],
    });
  }
  return labels;
}

function parseSenses(file: string, text: string): Map<string, string> {
  const senses = new Map<string, string>();
  for (const { line, place } of linesOf(file, text)) {
    const [word = '', definition = '', ...extra] = line.split('\t');
    const fault = (cause: string): Error => new CorrectionError(`${place}: ${cause}.`);
    if (!definition || extra.length > 0) throw fault('expected a word, one tab and a definition');
    if (!ANSWER.test(word)) throw fault(`“${word}” is not 3 to 12 letters`);
    if (senses.has(word)) throw fault(`“${word}” already has a definition`);
    if (!/^\p{Lu}.*[^.]$/u.test(definition)) {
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

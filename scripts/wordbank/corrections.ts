// One bank's files in wordlists/corrections/. A fault stops the build, with its file and line.

import { type Form, FORMS } from '@engine/words/dictionary';
import {
  FAMILIARITIES,
  type Familiarity,
  type PartOfSpeech,
  PARTS_OF_SPEECH,
} from '@engine/words/word';

export const ANSWER = /^\p{L}\p{Ll}{2,11}$/u;
/** Also `I`, `don't`, `good-bye` and `Santa Claus`. */
const HEADWORD = /^\p{L}+(?:[ '-]\p{L}+)*$/u;
const MAX_DEFINITION = 120;

export interface Labels {
  readonly edition: number;
  readonly familiarity: Familiarity;
  readonly partsOfSpeech: readonly PartOfSpeech[];
  readonly topics: readonly string[];
}

export interface Defined {
  readonly written: string;
  /** Those in which it is inflected. */
  readonly partsOfSpeech: readonly PartOfSpeech[];
  readonly definition: string;
}

export interface Link {
  readonly base: string;
  readonly form: Form;
}

export interface Corrections {
  readonly allow: ReadonlySet<string>;
  readonly avoid: ReadonlySet<string>;
  readonly block: ReadonlySet<string>;
  readonly deny: ReadonlySet<string>;
  /** Null for a word that leads to no headword, whatever it looks like. */
  readonly forms: ReadonlyMap<string, Link | null>;
  readonly guesses: ReadonlySet<string>;
  /** By each word in lower case. */
  readonly headwords: ReadonlyMap<string, Defined>;
  readonly labels: ReadonlyMap<string, Labels>;
  readonly offensive: ReadonlySet<string>;
  readonly senses: ReadonlyMap<string, string>;
}

export class CorrectionError extends Error {}

/** Makes the error for one line. */
type Fault = (cause: string) => CorrectionError;

export function parseCorrections(bank: string, read: (file: string) => string): Corrections {
  const parse = <T>(name: string, parser: (file: string, text: string) => T): T =>
    parser(`${bank}/${name}`, read(`${bank}/${name}`));
  const wordsIn = (name: string): Set<string> => parse(name, parseWords);
  return {
    allow: wordsIn('allow.txt'),
    avoid: wordsIn('avoid.txt'),
    block: wordsIn('block.txt'),
    deny: wordsIn('deny.txt'),
    forms: parse('forms.tsv', parseForms),
    guesses: wordsIn('guesses.txt'),
    headwords: parse('headwords.tsv', parseHeadwords),
    labels: parse('labels.tsv', parseLabels),
    offensive: wordsIn('offensive.txt'),
    senses: parse('senses.tsv', parseSenses),
  };
}

function parseWords(file: string, text: string): Set<string> {
  const words = new Set<string>();
  for (const { line, fault } of linesOf(file, text)) {
    const word = line.replace(/\s*#.*/, '');
    if (!/^\p{Ll}+$/u.test(word)) throw fault(`“${word}” is not one word in lower case`);
    words.add(word);
  }
  return words;
}

function parseLabels(file: string, text: string): Map<string, Labels> {
  const labels = new Map<string, Labels>();
  for (const { line, fault } of linesOf(file, text)) {
    const [word = '', edition = '', level = '', parts = '', topics] = line.split('\t');
    if (!ANSWER.test(word)) throw fault(`“${word}” is not 3 to 12 letters`);
    if (labels.has(word)) throw fault(`“${word}” is already labelled`);
    if (!/^[1-9]\d*$/.test(edition)) throw fault('an edition is a whole number from 1');
    if (topics && !/^[a-z]+(,[a-z]+)*$/.test(topics))
      throw fault('topics are words with commas between');
    labels.set(word, {
      edition: Number(edition),
      familiarity: oneOf(FAMILIARITIES, level, fault),
      partsOfSpeech: partsIn(parts, fault),
      topics: topics?.split(',') ?? [],
    });
  }
  return labels;
}

function parseSenses(file: string, text: string): Map<string, string> {
  const senses = new Map<string, string>();
  for (const { line, fault } of linesOf(file, text)) {
    const [word = '', definition = '', ...extra] = line.split('\t');
    if (!definition || extra.length > 0) throw fault('expected a word, one tab and a definition');
    if (!ANSWER.test(word)) throw fault(`“${word}” is not 3 to 12 letters`);
    if (senses.has(word)) throw fault(`“${word}” already has a definition`);
    checkDefinition(definition, fault);
    senses.set(word, definition);
  }
  return senses;
}

function parseHeadwords(file: string, text: string): Map<string, Defined> {
  const headwords = new Map<string, Defined>();
  for (const { line, fault } of linesOf(file, text)) {
    const [written = '', definition = '', parts, ...extra] = line.split('\t');
    if (!definition || extra.length > 0) {
      throw fault('expected a word, a definition and any parts of speech, with tabs between');
    }
    if (!HEADWORD.test(written)) throw fault(`“${written}” is not a word`);
    if (headwords.has(written.toLowerCase())) throw fault(`“${written}” already has a definition`);
    checkDefinition(definition, fault);
    const partsOfSpeech = parts ? partsIn(parts, fault) : [];
    headwords.set(written.toLowerCase(), { written, partsOfSpeech, definition });
  }
  return headwords;
}

function parseForms(file: string, text: string): Map<string, Link | null> {
  const forms = new Map<string, Link | null>();
  for (const { line, fault } of linesOf(file, text)) {
    const [word = '', base, form = ''] = line.split('\t');
    if (!HEADWORD.test(word) || word !== word.toLowerCase()) {
      throw fault(`“${word}” is not a word in lower case`);
    }
    if (forms.has(word)) throw fault(`“${word}” is already listed`);
    forms.set(word, base === undefined ? null : { base, form: oneOf(FORMS, form, fault) });
  }
  return forms;
}

function checkDefinition(definition: string, fault: Fault): void {
  if (!/^\p{Lu}.*[^.]$/u.test(definition)) {
    throw fault('a definition starts with a capital and has no final full stop');
  }
  if (definition.length > MAX_DEFINITION) {
    throw fault(`a definition has at most ${MAX_DEFINITION} characters`);
  }
}

function partsIn(cell: string, fault: Fault): PartOfSpeech[] {
  return cell.split(',').map((part) => oneOf(PARTS_OF_SPEECH, part, fault));
}

function oneOf<Name extends string>(names: readonly Name[], given: string, fault: Fault): Name {
  const found = names.find((name) => name === given);
  if (!found) throw fault(`“${given}” is none of ${names.join(', ')}`);
  return found;
}

function linesOf(file: string, text: string): { line: string; fault: Fault }[] {
  return text
    .split('\n')
    .map((line, index) => ({
      line: line.trim(),
      fault: (cause: string) => new CorrectionError(`${file}, line ${index + 1}: ${cause}.`),
    }))
    .filter(({ line }) => line !== '' && !line.startsWith('#'));
}

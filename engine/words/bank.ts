// The built-in lists. Each is a folder of text files in wordlists/, which the page loads as they
// are. The definitions stand apart from the answers, so that a game can start before they load.

import { groupBy } from '../group';
import { fail, ok, type Result } from '../result';
import { baseLanguage, keyOf, type Language, lowerCaseOf } from './letters';
import { DIFFICULTIES, FAMILIARITIES, PARTS_OF_SPEECH, type Word, writtenOf } from './word';

export interface Bank {
  /** Its id in the API and on the command line, and its folder's name. */
  readonly id: string;
  /**
   * Its id in rounds, settings and the page. A given list may have the `id` of any bank but the
   * first, and a save must tell the two apart.
   */
  readonly list: string;
  readonly name: string;
  /** A BCP 47 tag. */
  readonly language: string;
  /** Shorter words are drawn only for those who ask for them. */
  readonly usualMinLength: number;
}

function bank(id: string, name: string, language: string, list = `built-in/${id}`): Bank {
  return { id, list, name, language, usualMinLength: 4 };
}

export const DEFAULT_BANK = bank('english', 'English', 'en', 'english');

export const BANKS: readonly Bank[] = [
  DEFAULT_BANK,
  bank('spanish', 'Spanish', 'es'),
  bank('french', 'French', 'fr'),
  bank('german', 'German', 'de'),
];

export function bankOf(list: string): Bank | undefined {
  return BANKS.find((one) => one.list === list);
}

/** `es-MX` gives the Spanish bank. */
export function bankIn(language: Language): Bank | undefined {
  return BANKS.find((one) => one.language === baseLanguage(language));
}

/** A bank's files spell a word with its capitals. */
export function spelled(
  written: string,
  language: Language,
): Pick<Word, 'word' | 'written' | 'length'> {
  if (/^[a-z]+$/.test(written)) return { word: written, length: written.length };
  const word = lowerCaseOf(written, language);
  return { word, ...(word !== written && { written }), length: keyOf(word, language).length };
}

/** The keys of a file of accepted guesses. Folding them one by one would take a phone seconds. */
export function keysOfLines(text: string, language: Language): string[] {
  const keys = new Map<string, string>();
  const fold = (letter: string): string =>
    keys.get(letter) ?? keys.set(letter, keyOf(letter, language)).get(letter) ?? '';
  return text
    .trimEnd()
    .replace(/[^a-z\n]/g, fold)
    .split('\n');
}

/**
 * `word<TAB>difficulty<TAB>familiarity<TAB>topics`: all that the page draws by. A word alone on its
 * line has the labels of the line above, so the file is short.
 */
export function formatBank(words: readonly Word[]): string {
  const groups = groupBy(words, ({ difficulty, familiarity, topics }) =>
    [difficulty, familiarity, topics].join('\t'),
  );
  return formatRows(
    [...groups.keys()]
      .sort()
      .flatMap((labels) =>
        (groups.get(labels) ?? []).map((word, place) => [
          writtenOf(word),
          place === 0 ? labels : '',
        ]),
      ),
  );
}

/** Gives the answers in alphabetical order, on which seeded draws depend, with no definitions. */
export function parseBank(text: string, language?: Language): Result<Word[]> {
  const words: Word[] = [];
  let labels: Pick<Word, 'difficulty' | 'familiarity' | 'topics'> | undefined;
  for (const line of linesOf(text)) {
    const [word = '', level, known, topics] = line.split('\t');
    if (level !== undefined) {
      const difficulty = DIFFICULTIES.find((name) => name === level);
      const familiarity = FAMILIARITIES.find((name) => name === known);
      labels = difficulty && { difficulty, familiarity, topics: topics?.split(',') };
    }
    if (!labels || !/^\p{L}+$/u.test(word)) {
      return fail(`Line ${words.length + 1} of the word bank is not a word and its difficulty.`);
    }
    words.push({ ...spelled(word, language), definition: null, ...labels });
  }
  return ok(words.sort((a, b) => (a.word < b.word ? -1 : 1)));
}

/** Passes over any other line, since a game can do without a definition. */
export function parseDefinitions(text: string): Map<string, string> {
  const definitions = new Map<string, string>();
  for (const line of linesOf(text)) {
    const [word, definition] = line.split('\t');
    if (word && definition) definitions.set(word.toLowerCase(), definition);
  }
  return definitions;
}

type Details = Pick<Word, 'edition' | 'partsOfSpeech' | 'syllables'>;

/** `word<TAB>edition<TAB>parts of speech<TAB>syllables`, one a line: what only the server needs. */
export function formatDetails(words: readonly Word[]): string {
  return formatRows(
    words.map(({ word, edition, partsOfSpeech, syllables }) => [
      word,
      edition,
      partsOfSpeech,
      syllables,
    ]),
  );
}

export function parseDetails(text: string): Map<string, Details> {
  const details = new Map<string, Details>();
  for (const line of linesOf(text)) {
    const [word = '', edition, parts = '', syllables] = line.split('\t');
    const partsOfSpeech = parts
      .split(',')
      .flatMap((part) => PARTS_OF_SPEECH.find((name) => name === part) ?? []);
    details.set(word, {
      edition: Number(edition),
      partsOfSpeech,
      syllables: Number(syllables) || undefined,
    });
  }
  return details;
}

export function linesOf(text: string): string[] {
  return text.trimEnd().split(/\r?\n/);
}

function formatRows(rows: readonly unknown[][]): string {
  return rows.map((cells) => `${cells.join('\t').trimEnd()}\n`).join('');
}

// A whole list in a link, so that sharing needs no server: a heading and a line for each word,
// deflated. The heading is the name, the language, and a mark if the list borrows definitions.
// Version 1 had the name alone, and no capitals.

import { fail, ok, type Result } from '../result';
import { MAX_CODE_LENGTH, type PackedFault, packText, unpackText } from '../formats/packed-link';
import { gradeByEstimate } from '../words/difficulty';
import { parseWord, tidyWritten, type Word, writtenOf } from '../words/word';
import { MAX_LIST_BYTES, MAX_WORDS } from './reader/limits';
import { parseLanguage } from './reader/options';
import { tidy } from './reader/tidy';

const VERSION = 2;
const BORROWS = 'b';

export interface SharedList {
  readonly name: string;
  readonly language?: string | null | undefined;
  readonly words: readonly Word[];
}

export interface ReceivedList extends SharedList {
  readonly language: string | null;
  /** Borrowed definitions are left out of a link, for whoever opens it to look up. */
  readonly borrows: boolean;
}

export function toListCode({ name, language, words }: SharedList): Result<string, 'too-long'> {
  // Packing a very long list would take seconds, only to refuse it.
  if (words.length > MAX_CODE_LENGTH) return fail('too-long');
  const rows = [
    [tidy(name), language, words.some(({ isBorrowed }) => isBorrowed) ? BORROWS : ''],
    ...words.map((word) => [writtenOf(word), word.isBorrowed ? '' : word.definition]),
  ];
  const code = packText(rows.map((cells) => cells.join('\t').trimEnd()).join('\n'), VERSION);
  return code.length > MAX_CODE_LENGTH ? fail('too-long') : ok(code);
}

export function parseListCode(code: string): Result<ReceivedList, PackedFault> {
  const unpacked = unpackText(code, MAX_LIST_BYTES, VERSION);
  if (!unpacked.ok) return unpacked;
  const [heading = '', ...lines] = unpacked.value.text.split('\n');
  if (lines.length > MAX_WORDS) return fail('too-large');
  const [name = '', tag, mark] = heading.split('\t');
  const parsed = tag ? parseLanguage(tag) : ok(null);
  if (!parsed.ok) return fail('broken');
  const language = parsed.value;
  const words = wordsOf(lines, language);
  if (words.length === 0) return fail('broken');
  return ok({ name, language, words, borrows: mark === BORROWS });
}

/** Not by the list reader, whose guesses may change: a link must give the same words for ever. */
function wordsOf(lines: readonly string[], language: string | null): Word[] {
  const entries = new Map<string, { word: string; written: string; definition: string | null }>();
  for (const line of lines) {
    const [text = '', clue = ''] = line.split('\t');
    const word = parseWord(text, language);
    const entry = { written: tidyWritten(text), definition: tidy(clue) || null };
    if (word.ok) entries.set(word.value, { word: word.value, ...entry });
  }
  return gradeByEstimate([...entries.values()], language).map(
    ({ word, length, difficulty, definition }) => {
      const written = entries.get(word)?.written;
      return { word, ...(written !== word && { written }), length, difficulty, definition };
    },
  );
}

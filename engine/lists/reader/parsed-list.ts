// Every format is first read into a draft, which one function turns into playable words.

import { counted } from '../../phrases';
import { fail, ok, type Result } from '../../result';
import { gradeByEstimate } from '../../words/difficulty';
import { parseWord, type Word } from '../../words/word';
import { MAX_ENTRIES, MAX_WORDS, TOO_MANY_WORDS } from './limits';
import { bareWord, excerpt, tidy } from './tidy';

export interface Skipped {
  /** Counted from 1. In a workbook, the row. */
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

/** What the user has said about a list, which wins over every guess. */
export interface ReadOptions {
  /** `WORD[,CLUE]`, as numbers from 1 or header names, or `all` where every cell is a word. */
  readonly columns?: string | undefined;
  readonly sheet?: string | undefined;
  /** A BCP 47 tag. */
  readonly language?: string | undefined;
}

/** The rows that a list became, and the roles that its columns got. */
export interface Layout {
  /** A workbook's visible sheets. */
  readonly sheets: string[];
  readonly sheet: string | null;
  readonly header: string[] | null;
  /** The first rows under the header. */
  readonly rows: string[][];
  readonly width: number;
  /** From 1, or null where every cell is a word. */
  readonly wordColumn: number | null;
  readonly clueColumn: number | null;
  /** Another choice of columns is as likely, so the user should be asked. */
  readonly isAmbiguous: boolean;
}

export interface ParsedList {
  readonly words: Word[];
  readonly language: string | null;
  readonly layout: Layout;
  /** How the list was understood, as sentences. */
  readonly how: string[];
  readonly skipped: Skipped[];
}

export interface Entry {
  readonly line: number;
  readonly text: string;
  readonly definition?: string | undefined;
}

export interface Draft {
  readonly entries: readonly Entry[];
  readonly how: readonly string[];
  readonly skipped: readonly Skipped[];
}

export function finish(
  { entries, ...draft }: Draft,
  options: ReadOptions = {},
): Result<ParsedList> {
  if (entries.length > MAX_ENTRIES) return fail(TOO_MANY_WORDS);
  const skipped = [...draft.skipped];
  // Keyed by spelling, since `its` and `it's` are two words on a spelling list.
  const definitions = new Map<string, string | null>();
  let repeats = 0;
  for (const { line, text, definition = '' } of entries) {
    const word = parseWord(bareWord(text));
    if (!word.ok) {
      skipped.push({ line, text, reason: word.error });
      continue;
    }
    if (definitions.has(word.value)) repeats++;
    definitions.set(word.value, definitions.get(word.value) ?? (tidy(definition) || null));
    if (definitions.size > MAX_WORDS) return fail(TOO_MANY_WORDS);
  }
  if (definitions.size === 0) return fail(noWords(skipped.at(-1)));

  const words = gradeByEstimate(
    [...definitions].map(([word, definition]) => ({ word, definition })),
  );
  const how = [...draft.how];
  const phrase = words.find(({ word }) => word.includes(' '));
  if (phrase) how.push(`An entry with spaces, such as “${phrase.word}”, is played as one phrase.`);
  if (repeats > 0) how.push(`Left out ${counted(repeats, 'repeat')}.`);
  skipped.sort((a, b) => a.line - b.line);
  const layout = {
    sheets: [],
    sheet: null,
    header: null,
    rows: [],
    width: 1,
    wordColumn: null,
    clueColumn: null,
    isAmbiguous: false,
  };
  return ok({
    words,
    language: options.language ?? null,
    layout,
    how,
    skipped: skipped.map((one) => ({ ...one, text: excerpt(one.text) })),
  });
}

function noWords(example: Skipped | undefined): string {
  const cause = example
    ? `It has no playable word. Line ${example.line}, “${excerpt(example.text)}”, was skipped: ${example.reason}.`
    : 'It is empty.';
  return `${cause} Write one word on each line.`;
}

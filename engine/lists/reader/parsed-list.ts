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

export interface ParsedList {
  readonly words: Word[];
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

export function finish({ entries, ...draft }: Draft): Result<ParsedList> {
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
  return ok({ words, how, skipped: skipped.map((one) => ({ ...one, text: excerpt(one.text) })) });
}

function noWords(example: Skipped | undefined): string {
  const cause = example
    ? `It has no playable word. Line ${example.line}, “${excerpt(example.text)}”, was skipped: ${example.reason}.`
    : 'It is empty.';
  return `${cause} Write one word on each line.`;
}

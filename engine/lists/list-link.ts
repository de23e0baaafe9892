// A whole list in a link, so that sharing needs no server: a heading and a row for each entry, with
// tabs between their cells, deflated. The heading is the name, the language, a mark if the list
// borrows definitions, the clues' language, the step and the prompt.
// Version 2 had the first three of those, and a word with its clue in each row. Version 1 had the
// name alone, and no capitals. Both read as version 3.

import { fail, ok, type Result } from '../result';
import { MAX_CODE_LENGTH, type PackedFault, packText, unpackText } from '../formats/packed-link';
import { taskNamed } from '../task';
import { fromRow, toRow } from './entry-row';
import type { ListContent } from './own-lists';
import { MAX_LIST_BYTES, MAX_WORDS } from './reader/limits';
import { parseLanguage } from './reader/options';

const VERSION = 3;
const BORROWS = 'b';

export interface ReceivedList extends ListContent {
  /** Borrowed definitions are left out of a link, for whoever opens it to look up. */
  readonly borrows: boolean;
}

export function toListCode(list: ListContent): Result<string, 'too-long'> {
  const { name, language, clueLanguage, task, entries } = list;
  // Packing a very long list would take seconds, only to refuse it.
  if (entries.length > MAX_CODE_LENGTH) return fail('too-long');
  const mark = entries.some(({ isBorrowed }) => isBorrowed) ? BORROWS : '';
  const heading = [name, language, mark, clueLanguage, task?.step, task?.prompt];
  const lines = [heading, ...entries.map(toRow)].map((cells) =>
    cells
      .map((cell) => oneLine(cell ?? ''))
      .join('\t')
      .trimEnd(),
  );
  const code = packText(lines.join('\n'), VERSION);
  return code.length > MAX_CODE_LENGTH ? fail('too-long') : ok(code);
}

/** Not by the list reader, whose guesses may change: a link must give the same entries for ever. */
export function parseListCode(code: string): Result<ReceivedList, PackedFault> {
  const unpacked = unpackText(code, MAX_LIST_BYTES, VERSION);
  if (!unpacked.ok) return unpacked;
  const lines = unpacked.value.text.split('\n');
  if (lines.length > MAX_WORDS + 1) return fail('too-large');
  const [heading = [], ...rows] = lines.map((line) => line.split('\t').map(oneLine));
  const [name = '', tag, mark, clueTag, stepName, promptName] = heading;
  const [language, clueLanguage] = [languageOf(tag), languageOf(clueTag)];
  const entries = rows.map(fromRow).filter(({ written, answers }) => written && answers[0]);
  if (!language.ok || !clueLanguage.ok || entries.length === 0) return fail('broken');
  const task = taskNamed(stepName, promptName);
  return ok({
    name,
    language: language.value,
    ...(clueLanguage.value && { clueLanguage: clueLanguage.value }),
    ...(task && { task }),
    entries,
    borrows: mark === BORROWS,
  });
}

function languageOf(tag: string | undefined): Result<string | null, unknown> {
  return tag ? parseLanguage(tag) : ok(null);
}

function oneLine(cell: string): string {
  return cell.replace(/\p{Cc}+/gu, ' ').trim();
}

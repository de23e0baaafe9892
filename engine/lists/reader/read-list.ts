// Reads a user's list as people really save it. An error is a sentence about "it", the list.

import { fail, type Result } from '../../result';
import { readColumns } from './columns';
import { looksLikeJson, readJson } from './json';
import { refusalOfText } from './kind';
import { MAX_ENTRIES, MAX_LIST_BYTES, TOO_LARGE, TOO_MANY_WORDS } from './limits';
import { finish, type ParsedList, type ReadOptions } from './parsed-list';
import { DELIMITERS, guessDelimiter, isFilled, type Row, splitRows } from './rows';
import { findHeader, HEADER_ROWS, readTable } from './table';
import { tidy } from './tidy';

const LINE_BREAK = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const EXCEL_SEPARATOR = /^"?sep=(.)"?[,;\t ]*$/i;

export function readText(written: string, options: ReadOptions = {}): Result<ParsedList> {
  if (written.length > MAX_LIST_BYTES) return fail(TOO_LARGE);
  const text = written.replaceAll('\ufeff', '').replace(LINE_BREAK, '\n');
  const refusal = refusalOfText(text);
  if (refusal) return fail(refusal);
  if (looksLikeJson(text)) {
    const draft = readJson(text);
    return draft.ok ? finish(draft.value, options) : draft;
  }
  const lines = text.split('\n');
  if (lines.length > MAX_ENTRIES) return fail(TOO_MANY_WORDS);
  const declared = EXCEL_SEPARATOR.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  return readCells(
    splitRows(lines, declared ?? headerDelimiter(lines) ?? guessDelimiter(lines)),
    options,
  );
}

/** A sheet's rows from its first, with cells of any type. */
export function readRows(sheet: readonly (readonly unknown[])[]): Result<ParsedList> {
  const rows = sheet.map((cells, index) => ({ line: index + 1, cells: cells.map(textOfCell) }));
  return readCells(rows.filter(isFilled));
}

function readCells(rows: readonly Row[], options: ReadOptions = {}): Result<ParsedList> {
  const header = findHeader(rows);
  if (header) return finish(readTable(rows, header), options);
  const draft = readColumns(rows);
  return draft.ok ? finish(draft.value, options) : draft;
}

function headerDelimiter(lines: readonly string[]): string | undefined {
  const top = lines.slice(0, HEADER_ROWS);
  return DELIMITERS.find((delimiter) => findHeader(splitRows(top, delimiter)));
}

/** A spreadsheet turns the words `true` and `false` into values, and this turns them back. */
function textOfCell(cell: unknown): string {
  if (cell instanceof Date) return (cell.toJSON() ?? '').slice(0, 10);
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  return typeof cell === 'string' ? tidy(cell) : '';
}

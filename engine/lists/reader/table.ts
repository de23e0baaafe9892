// A table whose header names its word column.

import { listed } from '../../phrases';
import { isSentence } from './prose';
import type { Draft, Entry, Skipped } from './parsed-list';
import { filledCells, isComment, type Row, textOf } from './rows';
import { excerpt, unquoted } from './tidy';

/** A header lies within this many rows of the top. */
export const HEADER_ROWS = 50;

const WORD_NAMES = [
  /^words?$/,
  /^terms?$/,
  /^(?:(?:spelling|vocabulary|vocab|key) ?words?|word ?list|vocabulary|spellings)$/,
];
const DEFINITION_NAMES = [/^definitions?$/, /^meanings?$/, /^(?:hint|clue)s?$/, /^description$/];
const OTHER_NAMES = /^(?:#|no|id|number|week|level|difficulty|topic|category|notes?|example|unit)$/;

export interface Header {
  /** Its place among the rows. */
  readonly at: number;
  readonly row: Row;
  readonly word: number;
  /** -1 where there is none. */
  readonly definition: number;
}

export function wordColumn(cells: readonly string[]): number {
  return columnNamed(WORD_NAMES, cells);
}

export function definitionColumn(cells: readonly string[]): number {
  return columnNamed(DEFINITION_NAMES, cells);
}

/** `word` may as well be one of a list's words, so a header must also look like one. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  let isFirstWideRow = true;
  for (const [at, row] of rows.slice(0, HEADER_ROWS).entries()) {
    const width = filledCells(row).length;
    if (width < 2 || (isComment(row) && row.cells[0] !== '#')) continue;
    const header = {
      at,
      row,
      word: wordColumn(row.cells),
      definition: definitionColumn(row.cells),
    };
    const below = rows.slice(at + 1, at + HEADER_ROWS);
    if (
      header.word >= 0 &&
      (below.length > 0 || width === 2 || (header.definition >= 0 && !row.isTyped))
    ) {
      if (header.definition >= 0 || row.cells.some((cell) => OTHER_NAMES.test(nameOf(cell))))
        return header;
      if (isFirstWideRow && standsOver(header, below)) return header;
    }
    isFirstWideRow &&= row.cells.some((cell) => /[\d: ]/.test(cell));
  }
  return undefined;
}

export function readTable(rows: readonly Row[], header: Header): Draft {
  const names = header.row.cells;
  const entries: Entry[] = [];
  const skipped: Skipped[] = [];
  for (const [at, row] of rows.entries()) {
    if (at === header.at) continue;
    const reason = at < header.at ? 'it is above the header' : whyNoEntry(row, header);
    if (reason) skipped.push({ line: row.line, text: textOf(row), reason });
    else
      entries.push({
        line: row.line,
        text: row.cells[header.word] ?? '',
        definition: definitionIn(row, header),
      });
  }
  const quoted = (name = ''): string => `“${excerpt(name)}”`;
  const unused = names.filter((name, at) => name && at !== header.word && at !== header.definition);
  const how = [
    `Line ${header.row.line} is a header, and the words are under ${quoted(names[header.word])}.`,
  ];
  if (header.definition >= 0)
    how.push(`The definitions are under ${quoted(names[header.definition])}.`);
  if (unused.length > 0) how.push(`Not used: ${listed(unused.slice(0, 10).map(quoted))}.`);
  return { entries, how, skipped };
}

function standsOver({ row, word }: Header, below: readonly Row[]): boolean {
  const holdsData = below.some(({ cells }) =>
    cells.some((cell, at) => at !== word && (/\d/.test(cell) || isSentence(cell))),
  );
  const isCapitalised = /^[A-Z]/.test(row.cells[word] ?? '');
  const isRectangle = !row.isTyped && below.every(({ cells }) => cells.length === row.cells.length);
  return below.length > 0 && (holdsData || isCapitalised || isRectangle);
}

function whyNoEntry(row: Row, header: Header): string | undefined {
  const word = row.cells[header.word];
  if (isComment(row)) return 'it is a comment';
  if (!word) return 'its word column is empty';
  if (word.endsWith(':')) return 'it is a heading';
  if (/^totals?$/i.test(word) && header.definition >= 0 && !row.cells[header.definition])
    return 'it seems to be a row of totals';
  return textOf(row) === textOf(header.row) ? 'it repeats the header' : undefined;
}

/** A last column typed by hand may hold commas with no quotes round them. */
function definitionIn({ cells }: Row, { row, definition }: Header): string | undefined {
  const isLast = definition === row.cells.length - 1;
  return isLast ? cells.slice(definition).filter(Boolean).join(', ') : cells[definition];
}

function columnNamed(patterns: readonly RegExp[], cells: readonly string[]): number {
  const names = cells.map(nameOf);
  const columns = patterns.map((pattern) => names.findIndex((name) => pattern.test(name)));
  return columns.find((column) => column >= 0) ?? -1;
}

function nameOf(cell: string): string {
  return unquoted(cell)
    .toLowerCase()
    .replace(/(?:[.:*]|\(s\))$/, '')
    .replaceAll('_', ' ');
}

// Finds the row that names a table's columns.

import {
  clueColumn,
  isOtherName,
  languageNamed,
  namedRoles,
  nameOf,
  wordColumn,
} from './column-names';
import { isSentence, shareOf } from './prose';
import type { Skip, SkipCause } from './report';
import { filledCells, isComment, type Row, type Table, textOf } from './table';

/** A header lies within this many rows of the top. */
export const HEADER_ROWS = 50;
/** Wider rows are a run of words. */
const MAX_NAMES = 200;

/** `wanted` are names that the user says it has. */
export function findHeader(rows: readonly Row[], wanted: readonly string[]): Row | undefined {
  const top = rows.slice(0, HEADER_ROWS);
  const named = top.find(
    ({ cells }) =>
      wanted.length > 0 && wanted.every((name) => cells.map(nameOf).includes(nameOf(name))),
  );
  if (named) return named;
  let isFirstWideRow = true;
  for (const [at, row] of top.entries()) {
    const width = filledCells(row).length;
    if (width < 2 || width > MAX_NAMES || (isComment(row) && row.cells[0] !== '#')) continue;
    if (isHeader(row, rows.slice(at + 1, at + HEADER_ROWS), isFirstWideRow)) return row;
    isFirstWideRow &&= row.cells.some((cell) => /[\d: ]/.test(cell));
  }
  return undefined;
}

export function tableUnder(header: Row, rows: readonly Row[]): Table {
  const body: Row[] = [];
  const skipped: Skip[] = [];
  const roles = namedRoles(header.cells);
  const whyNoEntry = (row: Row): Exclude<SkipCause['code'], 'unplayable'> | undefined => {
    const word = row.cells[roles?.word ?? 0] ?? '';
    if (row.line < header.line) return 'above-header';
    if (isComment(row)) return 'comment';
    if (word.endsWith(':')) return 'heading';
    if (/^totals?$/i.test(word) && roles && roles.clue !== null && !row.cells[roles.clue])
      return 'totals';
    return textOf(row) === textOf(header) ? 'repeated-header' : undefined;
  };
  for (const row of rows) {
    if (row === header) continue;
    const code = whyNoEntry(row);
    if (code) skipped.push({ line: row.line, text: textOf(row), cause: { code } });
    else body.push(row);
  }
  return {
    header: header.cells,
    body,
    holdsPairs: true,
    notes: [{ code: 'header', line: header.line }],
    skipped,
  };
}

/** `word` and `French` may as well be among a list's words, so a header must also look like one. */
function isHeader(row: Row, below: readonly Row[], isFirstWideRow: boolean): boolean {
  const { cells, isTyped } = row;
  const width = filledCells(row).length;
  const word = wordColumn(cells);
  const hasClue = clueColumn(cells) >= 0;
  if (word >= 0) {
    if (below.length === 0 && width > 2 && (!hasClue || isTyped)) return false;
    return hasClue || cells.some(isOtherName) || (isFirstWideRow && standsOver(row, word, below));
  }
  const roles = isFirstWideRow && below.length > 0 ? namedRoles(cells) : undefined;
  if (!roles) return false;
  const known = filledCells(row).filter(
    (cell) =>
      /^(?:front|back|tags)$/i.test(cell) ||
      isOtherName(cell) ||
      clueColumn([cell]) === 0 ||
      languageNamed(cell),
  );
  const namesLanguages = shareOf(below.flatMap(filledCells), (cell) => !!languageNamed(cell)) > 0.5;
  return (
    !namesLanguages &&
    (width === 2 ||
      known.length === width ||
      (known.length > 1 && !isTyped) ||
      holdsData(roles.word, below))
  );
}

function standsOver(row: Row, word: number, below: readonly Row[]): boolean {
  const isCapitalised = /^[A-Z]/.test(row.cells[word] ?? '');
  const isRectangle = !row.isTyped && below.every(({ cells }) => cells.length === row.cells.length);
  return below.length > 0 && (holdsData(word, below) || isCapitalised || isRectangle);
}

function holdsData(word: number | null, below: readonly Row[]): boolean {
  return below.some(({ cells }) =>
    cells.some((cell, at) => at !== word && (/\d/.test(cell) || isSentence(cell))),
  );
}

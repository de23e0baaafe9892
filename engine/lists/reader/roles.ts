// Gives a table's columns their roles: as the user chose, as the source or the header says, or
// else by what they hold.

import { fail, ok, type Result } from '../../result';
import { namedRoles, nameOf } from './column-names';
import { withoutNote } from './entry';
import { splitLabel } from './lines';
import type { ColumnChoice } from './options';
import { countSpaced, isSentence, shareOf } from './prose';
import type { Column, Fault } from './report';
import { filledCells, type Roles, type Row, type Table, widthOf } from './table';
import { unmarked } from './tidy';

const ALL_WORDS: Roles = { word: null, clue: null };

const SAMPLE_ROWS = 1000;
/** Wider rows are a run of words, not a table. */
const MAX_COLUMNS = 12;

export function rolesOf(table: Table, choice: ColumnChoice | undefined): Result<Roles, Fault> {
  if (choice) return choice === 'all' ? ok(ALL_WORDS) : chosenRoles(table, choice);
  return ok(table.roles ?? namedRoles(table.header ?? []) ?? guessRoles(table));
}

/** How a report names the column at this place. */
export function columnAt({ header }: Table, at: number): Column {
  const name = header?.[at] ?? '';
  return name === '' ? at + 1 : name;
}

/** Counts, dates, or `Week 1` beside each word. */
export function numberColumns(rows: readonly Row[]): number[] {
  const isNumber = (cell: string): boolean =>
    /^(?:\p{L}{1,9} )?\P{L}+$/u.test(cell) && /\d/.test(cell);
  return columnsOf(wideRows(rows)).flatMap((cells, at) =>
    cells.length > 1 && shareOf(cells, isNumber) > 0.8 ? [at] : [],
  );
}

export function withoutNumbers(rows: readonly Row[]): Row[] {
  const numbers = numberColumns(rows);
  const isDropped = (cell: string, at: number): boolean =>
    numbers.includes(at) || (at === 0 && !unmarked(cell));
  return rows.map((row) =>
    filledCells(row).length < 2
      ? row
      : { ...row, cells: row.cells.map((cell, at) => (isDropped(cell, at) ? '' : cell)) },
  );
}

/** `Week 1: cat, dog` and `vole - A small, shy rodent` are lines of text, whatever their commas. */
export function isLabelled({ cells: [first = ''] }: Row): boolean {
  return !!splitLabel(first)?.rest;
}

function chosenRoles(table: Table, choice: readonly Column[]): Result<Roles, Fault> {
  const width = widthOf(table);
  const names = table.header?.map(nameOf) ?? [];
  const places = choice.map((column) =>
    typeof column === 'number' ? column - 1 : names.indexOf(nameOf(column)),
  );
  const missing = choice[places.findIndex((at) => at < 0 || at >= width)];
  if (width === 0) return fail({ code: 'empty' });
  if (missing !== undefined) {
    const columns = Array.from({ length: width }, (_, at) => columnAt(table, at));
    return fail({ code: 'no-column', given: String(missing), columns });
  }
  return ok({ word: places[0] ?? 0, clue: places[1] ?? null });
}

function guessRoles({ body, holdsPairs }: Table): Roles {
  const rows = wideRows(withoutNumbers(body.slice(0, SAMPLE_ROWS)));
  const wide = rows.filter((row) => !isLabelled(row));
  const columns = columnsOf(wide);
  const [first = 0, second = null] = columns.flatMap(({ length }, at) => (length > 0 ? [at] : []));
  if (second === null || wide.length * 2 < rows.length) return ALL_WORDS;

  const shares = columns.map(
    (cells) => cells.filter((cell) => isSentence(withoutGloss(cell))).length / wide.length,
  );
  const word = columns.findIndex((cells, at) => cells.length > 0 && (shares[at] ?? 0) <= 0.5);
  const clue = shares.findIndex((share, at) => at !== word && share >= 0.5);
  // `cat, hot air balloon, dog` on one line.
  const isRun =
    wide.length === 1 && columns.length > 2 && (clue > 1 || countSpaced(columns[1]?.[0] ?? '') < 4);
  if (word >= 0 && clue >= 0 && !isRun) {
    // `the cat` beside `el gato` may be the word as well as its meaning.
    const isShort = shareOf(columns[clue] ?? [], (cell) => countSpaced(cell) < 3) > 0.5;
    return { word, clue, doubt: isShort ? 'unsure-columns' : undefined };
  }
  if (holdsPairs) return { word: first, clue: second, doubt: 'unsure-columns' };

  const width = filledCells(wide[0] ?? { line: 0, cells: [] }).length;
  const isTable =
    wide.length > 1 && shareOf(wide, (row) => filledCells(row).length === width) > 0.6;
  if (!isTable) return ALL_WORDS;
  const varied = columns.findIndex((cells) => cells.length > 0 && !isCategory(cells));
  return columns.some(isCategory) && varied >= 0
    ? { word: varied, clue: null, doubt: 'unsure-columns' }
    : { ...ALL_WORDS, doubt: 'pairs-or-grid' };
}

function withoutGloss(cell: string): string {
  return withoutNote(unmarked(cell)).replace(/ \([^()]*\)$/, '');
}

function wideRows(rows: readonly Row[]): Row[] {
  return rows.slice(0, SAMPLE_ROWS).filter((row) => filledCells(row).length > 1);
}

function columnsOf(rows: readonly Row[]): string[][] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  if (width > MAX_COLUMNS && rows.some((row) => filledCells(row).length > MAX_COLUMNS)) return [];
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) =>
    rows.map(({ cells }) => cells[at] ?? '').filter(Boolean),
  );
}

/** A few values over and over, such as `noun` and `verb`. */
function isCategory(cells: readonly string[]): boolean {
  return cells.length > 3 && new Set(cells).size * 2 <= cells.length;
}

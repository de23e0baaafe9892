// Reads a user's list as people really save it: picks the source, which gives a table.

import { fail, ok, type Result } from '../../result';
import { ankiTable } from './anki';
import { findHeader, HEADER_ROWS, tableUnder } from './header';
import { withoutHeadings } from './headings';
import { jsonTable, looksLikeJson } from './json';
import { kindOfText } from './kind';
import { MAX_ENTRIES, MAX_LIST_BYTES } from './limits';
import { readLines } from './lines';
import { markdownTable } from './markdown';
import { type ColumnChoice, parseColumns, parseLanguage, type ReadOptions } from './options';
import type { Reading } from './parsed-list';
import { readTable } from './read-table';
import type { Fault, Skip } from './report';
import { DELIMITERS, guessDelimiter, splitRows } from './rows';
import { isFilled, type Row, type Table, widthOf } from './table';
import { tidy } from './tidy';
import { withTruthWords } from './truth-values';

const LINE_BREAK = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const EXCEL_SEPARATOR = /^"?sep=(.)"?[,;\t ]*$/i;

export function readText(written: string, options: ReadOptions = {}): Reading {
  if (written.length > MAX_LIST_BYTES) return fail({ code: 'too-large' });
  const text = written.replaceAll('\ufeff', '').replace(LINE_BREAK, '\n');
  const kind = kindOfText(text);
  if (kind) return fail({ code: 'other-kind', kind });
  if (looksLikeJson(text)) return read(options, () => jsonTable(text));
  const lines = text.split('\n');
  if (lines.length > MAX_ENTRIES) return fail({ code: 'too-many-words' });
  return read(options, (columns) =>
    ok(ankiTable(lines) ?? markdownTable(lines) ?? tableOf(rowsOf(lines, columns), columns)),
  );
}

/** A sheet's rows from its first, with cells of any type. `names` may tell its workbook's language. */
export function readRows(
  sheet: readonly (readonly unknown[])[],
  options: ReadOptions = {},
  names: readonly string[] = [],
): Reading {
  const list = readCells(sheet, options, []);
  const hasTruthValue = sheet.some((cells) => cells.some((cell) => typeof cell === 'boolean'));
  if (!list.ok || !hasTruthValue) return list;
  const { rows, skipped } = withTruthWords(sheet, list.value, names);
  return readCells(rows, options, skipped);
}

function readCells(
  sheet: readonly (readonly unknown[])[],
  options: ReadOptions,
  skipped: readonly Skip[],
): Reading {
  const rows = sheet.map((cells, index) => ({ line: index + 1, cells: cells.map(textOfCell) }));
  return read(options, (columns) => {
    const table = tableOf(rows.filter(isFilled), columns);
    return ok({ ...table, skipped: [...table.skipped, ...skipped] });
  });
}

function read(
  options: ReadOptions,
  source: (columns?: ColumnChoice) => Result<Table, Fault>,
): Reading {
  const columns = options.columns ? parseColumns(options.columns) : ok(undefined);
  if (!columns.ok) return columns;
  const language = options.language ? parseLanguage(options.language) : ok(undefined);
  if (!language.ok) return language;
  const table = source(columns.value);
  return table.ok ? readTable(table.value, columns.value, language.value) : table;
}

function rowsOf(lines: readonly string[], columns?: ColumnChoice): Row[] {
  const declared = EXCEL_SEPARATOR.exec(lines[0] ?? '')?.[1];
  if (declared) return splitRows(['', ...lines.slice(1)], declared);
  const top = lines.slice(0, HEADER_ROWS);
  const hasHeader = (delimiter: string): boolean => {
    const header = findHeader(splitRows(top, delimiter), namesIn(columns));
    // `cat: a pet, or a clue` is no header, though its last cell may be a column's name.
    return (
      !!header && header.cells.length > 1 && !header.cells.some((cell) => /: | [-–=] /.test(cell))
    );
  };
  return splitRows(lines, DELIMITERS.find(hasHeader) ?? guessDelimiter(lines));
}

function tableOf(rows: readonly Row[], columns?: ColumnChoice): Table {
  const header = columns === 'all' ? undefined : findHeader(rows, namesIn(columns));
  if (header) return tableUnder(header, rows);
  const table = withoutHeadings(rows);
  if (widthOf({ header: null, body: table.body }) > 1) return { ...table, header: null };
  // One column is lines of text, which may yet hold words beside their definitions.
  const { body, notes, skipped } = readLines(table.body);
  return {
    header: table.header,
    body,
    roles: { word: 0, clue: body.some(({ cells }) => cells[1]) ? 1 : null },
    notes: [...table.notes, ...notes],
    skipped: [...table.skipped, ...skipped],
  };
}

function namesIn(columns: ColumnChoice = 'all'): string[] {
  return columns === 'all' ? [] : columns.filter((column) => typeof column === 'string');
}

function textOfCell(cell: unknown): string {
  if (cell instanceof Date) return (cell.toJSON() ?? '').slice(0, 10);
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  return typeof cell === 'string' ? tidy(cell) : '';
}

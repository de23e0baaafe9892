// Rows with no header. What their columns hold decides whether all of them are words.

import { fail, ok, type Result } from '../../result';
import { withoutHeadings } from './headings';
import { readLines, splitLabel, withoutAnd } from './lines';
import { countSpaced, isSentence, shareOf } from './prose';
import type { Draft } from './parsed-list';
import { filledCells, type Row } from './rows';
import { unmarked } from './tidy';

const ASK_FOR_HEADER =
  'Put the header “word” over the words, and “definition” over any definitions.';
const SAMPLE_ROWS = 1000;
/** Wider rows are a run of words, not a table. */
const MAX_COLUMNS = 12;

export function readColumns(rows: readonly Row[]): Result<Draft> {
  const { body, skipped } = withoutHeadings(rows);
  const numbers = numberColumns(body);
  const draft = readBody(body.map((row) => withoutNumbers(row, numbers)));
  if (!draft.ok) return draft;
  const notes = numbers.map((column) => `Column ${column + 1} holds numbers, and is not used.`);
  return ok({
    entries: draft.value.entries,
    how: [...notes, ...draft.value.how],
    skipped: [...skipped, ...draft.value.skipped],
  });
}

function readBody(rows: readonly Row[]): Result<Draft> {
  const wide = rows.filter((row) => filledCells(row).length > 1).slice(0, SAMPLE_ROWS);
  const columns = columnsOf(wide);
  const shares = columns.map((cells) => cells.filter(isSentence).length / wide.length);
  const word = columns.findIndex((cells, at) => cells.length > 0 && (shares[at] ?? 0) <= 0.5);
  const definition = shares.findIndex((share, at) => at !== word && share >= 0.5);
  // `cat, hot air balloon, dog` on one line.
  const isRun =
    wide.length === 1 &&
    columns.length > 2 &&
    (definition > 1 || countSpaced(columns[1]?.[0] ?? '') < 4);
  const hasLabels = shareOf(wide, ({ cells: [first = ''] }) => !!splitLabel(first)?.rest) > 0.5;
  if (hasLabels || isRun) return ok(readAsWords(rows));
  if (word >= 0 && definition >= 0) return ok(readDefined(rows, word, definition));

  const isTable =
    wide.length > 1 && columns.every(({ length }) => length === 0 || length === wide.length);
  const doubtful = columns.findIndex((cells, at) => (shares[at] ?? 0) > 0.25 || isCategory(cells));
  if (isTable && doubtful >= 0) {
    return fail(
      `Column ${doubtful + 1} could hold more words, or notes on them. ${ASK_FOR_HEADER}`,
    );
  }
  const draft = readAsWords(rows);
  const doubt = `The columns have no header, so all are taken for words. Is that wrong? ${ASK_FOR_HEADER}`;
  return ok(isTable ? { ...draft, how: [...draft.how, doubt] } : draft);
}

function readDefined(rows: readonly Row[], word: number, definition: number): Draft {
  const entries = rows.map(({ line, cells, isTyped }) => ({
    line,
    text: cells[word] ?? '',
    definition:
      isTyped && word < definition
        ? cells.slice(definition).filter(Boolean).join(', ')
        : cells[definition],
  }));
  const how = `There is no header. Column ${word + 1} is taken for the words, and column ${definition + 1} for their definitions. Any other is not used.`;
  return { entries, how: [how], skipped: [] };
}

function readAsWords(rows: readonly Row[]): Draft {
  const lines = rows.flatMap((row) => {
    const cells = filledCells(row);
    const texts =
      cells.length > 1 && splitLabel(cells[0] ?? '') ? [cells.join(', ')] : cells.map(withoutAnd);
    return texts.map((text) => ({ line: row.line, text }));
  });
  const [only] = lines;
  if (
    only &&
    lines.length === 1 &&
    !/[,;]/.test(only.text) &&
    !splitLabel(only.text) &&
    countSpaced(unmarked(only.text)) > 2
  ) {
    const entries = only.text
      .split(' ')
      .filter(unmarked)
      .map((text) => ({ line: only.line, text }));
    return { entries, how: ['The one line is split into words at its spaces.'], skipped: [] };
  }
  const draft = readLines(lines);
  const layout =
    draft.entries.length > rows.length
      ? 'A line may hold several words.'
      : 'Each line holds one word.';
  return { ...draft, how: [layout, ...draft.how] };
}

/** Counts, dates, or `Week 1` beside each word. */
function numberColumns(rows: readonly Row[]): number[] {
  const wide = rows.slice(0, SAMPLE_ROWS).filter((row) => filledCells(row).length > 1);
  const isNumber = (cell: string): boolean =>
    /^(?:\p{L}{1,9} )?\P{L}+$/u.test(cell) && /\d/.test(cell);
  return columnsOf(wide).flatMap((cells, at) =>
    cells.length > 1 && shareOf(cells, isNumber) > 0.8 ? [at] : [],
  );
}

function withoutNumbers(row: Row, numbers: readonly number[]): Row {
  if (filledCells(row).length < 2) return row;
  const isDropped = (cell: string, at: number): boolean =>
    numbers.includes(at) || (at === 0 && !unmarked(cell));
  return { ...row, cells: row.cells.map((cell, at) => (isDropped(cell, at) ? '' : cell)) };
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

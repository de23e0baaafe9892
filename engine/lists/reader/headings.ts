// In a list with no header, sets aside the lines that are about the words.

import { splitLabel } from './lines';
import { countSpaced } from './prose';
import type { Skipped } from './parsed-list';
import { filledCells, isComment, type Row, textOf } from './rows';
import { definitionColumn, wordColumn } from './table';
import { unmarked } from './tidy';

export function withoutHeadings(rows: readonly Row[]): { body: Row[]; skipped: Skipped[] } {
  const body: Row[] = [];
  const skipped: Skipped[] = [];
  let mayBeTitle = true;
  let mayBeHeader = true;
  for (const [at, row] of rows.entries()) {
    const text = textOf(row);
    let reason: string | undefined;
    if (isComment(row)) reason = 'it is a comment';
    else if (text.endsWith(':')) reason = 'it is a heading';
    else if (mayBeHeader && isHeader(text) && rows.length > 1) {
      reason = 'it is the header';
      mayBeHeader = mayBeTitle = false;
    } else {
      if (mayBeTitle && isTitle(row, rows.slice(at + 1, at + 4))) reason = 'it is the title';
      mayBeTitle = false;
      // A line with a digit is no word, so a header may still follow.
      mayBeHeader &&= reason !== undefined || /\d/.test(unmarked(text));
    }
    if (reason) skipped.push({ line: row.line, text, reason });
    else body.push(row);
  }
  return { body, skipped };
}

/** `Word` over one column, or `Word: Meaning` over a glossary. */
function isHeader(text: string): boolean {
  const parts = splitLabel(text);
  return parts
    ? wordColumn([parts.label]) === 0 && definitionColumn([parts.rest]) === 0
    : wordColumn([text]) === 0;
}

/** Several words that stand apart: over a gap, a header, or lines of another shape. */
function isTitle(row: Row, below: readonly Row[]): boolean {
  const [next] = below;
  if (!next || !isPlain(row) || countSpaced(textOf(row)) < 2) return false;
  if (next.line > row.line + 1 || isHeader(textOf(next))) return true;
  return below.length > 1 && below.every((other) => isMarked(other) || isDefined(other));
}

function isPlain(row: Row): boolean {
  const text = textOf(row);
  return !/[,;]/.test(text) && !splitLabel(text) && !isMarked(row);
}

function isMarked({ cells: [first = ''] }: Row): boolean {
  return unmarked(first) !== first;
}

function isDefined(row: Row): boolean {
  const [first = '', second = splitLabel(first)?.rest ?? ''] = filledCells(row);
  return countSpaced(second) > 2;
}

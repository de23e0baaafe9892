// In rows with no header across columns, sets aside the lines that are about the words.

import { namedRoles, wordColumn } from './column-names';
import { splitLabel } from './lines';
import { countSpaced } from './prose';
import type { Note, Skip } from './report';
import { filledCells, isComment, type Row, type Table, textOf } from './table';
import { unmarked } from './tidy';

/** `Name: ______` or `Date: 12/3`, at the top of a worksheet. */
const FORM_FIELD =
  /^(?:name|date|class|score|due|nombre|fecha|nom|classe|datum|klasse) ?(?::[ ,]*(?:\d|\.{3}|…)|:?[ ,]*__)/i;

export function withoutHeadings(rows: readonly Row[]): Table {
  const body: Row[] = [];
  const skipped: Skip[] = [];
  const notes: Note[] = [];
  let header: string[] | undefined;
  let mayBeTitle = true;
  let mayBeHeader = rows.length > 1;
  for (const [at, row] of rows.entries()) {
    const text = textOf(row);
    const names = mayBeHeader ? headerIn(text) : undefined;
    let code: 'comment' | 'heading' | 'form-field' | 'title' | undefined;
    if (isComment(row)) code = 'comment';
    else if (text.endsWith(':')) code = 'heading';
    else if (FORM_FIELD.test(text)) code = 'form-field';
    else if (names) {
      header = names;
      notes.push({ code: 'header', line: row.line });
      mayBeHeader = mayBeTitle = false;
      continue;
    } else {
      if (mayBeTitle && isTitle(row, rows.slice(at + 1, at + 4))) code = 'title';
      mayBeTitle = false;
      // A line with a digit is no word, so a header may still follow.
      mayBeHeader &&= code !== undefined || /\d/.test(unmarked(text));
    }
    if (code) skipped.push({ line: row.line, text, cause: { code } });
    else body.push(row);
  }
  return { header: header ?? null, body, notes, skipped };
}

/** `Word` over one column, or `French - English` over a glossary. */
function headerIn(text: string): string[] | undefined {
  const parts = splitLabel(text);
  // A French list may well start with `mot`.
  if (!parts)
    return wordColumn([text]) === 0 && !/^(?:mot|terme|palabra|término)/.test(text)
      ? [text]
      : undefined;
  const names = [parts.label, parts.rest];
  const roles = namedRoles(names);
  // `sense: meaning` is an entry, unless it has a header's capitals.
  const isNamed = wordColumn(names) === 0 || names.every((name) => /^\p{Lu}/u.test(name));
  return roles?.word === 0 && roles.clue === 1 && isNamed ? names : undefined;
}

/** Several words that stand apart: over a gap, a header, a form, or lines of another shape. */
function isTitle(row: Row, below: readonly Row[]): boolean {
  const [next] = below;
  if (!next || !isPlain(row) || countSpaced(textOf(row)) < 2) return false;
  if (next.line > row.line + 1 || headerIn(textOf(next)) || FORM_FIELD.test(textOf(next)))
    return true;
  return below.length > 1 && below.every((other) => isMarked(other) || isDefined(other));
}

function isPlain(row: Row): boolean {
  const text = textOf(row);
  return !/[,;]|\)$/.test(text) && !splitLabel(text) && !isMarked(row);
}

function isMarked({ cells: [first = ''] }: Row): boolean {
  return unmarked(first) !== first;
}

function isDefined(row: Row): boolean {
  const [first = '', second = splitLabel(first)?.rest ?? ''] = filledCells(row);
  return countSpaced(second) > 2;
}

// Lines of free text: a word, several words, a labelled group, or a word and its definition.

import { masked, splitEntries } from './entry';
import { countSpaced, isSentence } from './prose';
import type { Note, Skip } from './report';
import { filledCells, type Row, type Table } from './table';
import { unmarked, unquoted } from './tidy';

/** A hyphen needs a space beside it, or it belongs to the word. */
const LABEL_END = /:(?!\/\/)| (?:--?|[\p{Pd}−=]) ?|(?:--?|\p{Pd}) |—|–(?=\S+ )/u;
const GROUP_NAME =
  /^(?:(?:week|wk|list|unit|lesson|group|set|level|day|term|year|grade|chapter|part|stage) ?(?:\d.*|[a-z]|one|two|three|four|five|six)|.+ (?:words|list)|words|spellings|.+ \d+)$/i;

interface Labelled {
  readonly label: string;
  readonly mark: string;
  readonly rest: string;
}

export function splitLabel(text: string): Labelled | undefined {
  const line = unmarked(text);
  const found = LABEL_END.exec(masked(line));
  if (!found) return undefined;
  const label = line.slice(0, found.index).trim();
  return { label, mark: found[0].trim(), rest: line.slice(found.index + found[0].length).trim() };
}

/** Takes every cell for a line of text, and gives a row for each word, with any definition. */
export function readLines(rows: readonly Row[]): Omit<Table, 'header'> {
  const lines = rows.flatMap(linesOf);
  const [only] = lines;
  if (only && lines.length === 1 && isRunOfWords(only.text)) {
    const body = only.text
      .split(' ')
      .filter(unmarked)
      .map((word) => ({ line: only.line, cells: [word] }));
    return { body, notes: [{ code: 'split-at-spaces' }], skipped: [] };
  }
  const labelled = lines.map(({ text }) => splitLabel(text));
  const inGlossary = isGlossary(labelled.filter((parts) => parts !== undefined));
  const body: Row[] = [];
  const skipped: Skip[] = [];
  let doubtful: string | undefined;
  for (const [at, { line, text }] of lines.entries()) {
    const parts = labelled[at];
    const add = (items: readonly string[]): void => {
      for (const item of items) body.push({ line, cells: [item] });
    };
    if (!parts) {
      add(itemsOf(text));
    } else if (isGroup(parts, inGlossary)) {
      const items = itemsOf(parts.rest);
      const next = lines[at + 1];
      // `Week 1: Animals` over plain words.
      const isHeading = items.length < 2 && next && next.line > line && !labelled[at + 1];
      skipped.push(
        isHeading
          ? { line, text, cause: { code: 'heading' } }
          : { line, text: parts.label, cause: { code: 'label' } },
      );
      if (!isHeading) add(items);
      if (!GROUP_NAME.test(parts.label)) doubtful ??= parts.label;
    } else {
      body.push({ line, cells: [parts.label, unquoted(parts.rest)] });
    }
  }
  const notes: Note[] = [{ code: body.length > rows.length ? 'several-a-line' : 'one-a-line' }];
  if (body.some(({ cells }) => cells.length > 1)) notes.push({ code: 'glossary' });
  if (doubtful !== undefined) notes.push({ code: 'label', example: doubtful });
  return { body, notes, skipped };
}

function linesOf(row: Row): { line: number; text: string }[] {
  const cells = filledCells(row);
  const texts =
    cells.length > 1 && splitLabel(cells[0] ?? '') ? [cells.join(', ')] : cells.map(withoutAnd);
  return texts.map((text) => ({ line: row.line, text }));
}

function isRunOfWords(text: string): boolean {
  return !/[,;(?!]/.test(text) && !splitLabel(text) && countSpaced(unmarked(text)) > 2;
}

/** Among definitions, `happy: glad, cheerful` is one more. */
function isGlossary(lines: readonly Labelled[]): boolean {
  const open = lines.filter(({ label }) => !GROUP_NAME.test(label));
  const lists = open.filter(({ rest }) => isList(rest)).length;
  return open.length - lists >= lists;
}

function isGroup({ label, mark, rest }: Labelled, inGlossary: boolean): boolean {
  if (GROUP_NAME.test(label) && (/[\d ]/.test(label) || !isSentence(rest) || isList(rest)))
    return true;
  // A dash mostly defines, unless it follows a plural such as `Animals`.
  return !inGlossary && isList(rest) && (mark === ':' || /[^su]s$/.test(label));
}

function isList(text: string): boolean {
  const items = itemsOf(text);
  return (
    items.length > 1 &&
    items.filter(isSentence).length * 3 < items.length &&
    !isSentence(items[0] ?? '')
  );
}

function itemsOf(text: string): string[] {
  return splitEntries(text, /[,;]/)
    .map((item) => item.trim())
    .filter(Boolean)
    .map(withoutAnd);
}

/** For the last of `cat, dog, and owl`. */
function withoutAnd(item: string, at: number): string {
  return at > 0 ? item.replace(/^and /, '') : item;
}

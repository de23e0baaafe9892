// JSON becomes a table with a row for each string or record, and a column for each key.

import { fail, ok, type Result } from '../../result';
import { clueColumn, namedRoles, wordColumn } from './column-names';
import { isSentence } from './prose';
import type { Fault, Note, Skip } from './report';
import type { Row, Table } from './table';
import { tidy } from './tidy';

const MAX_DEPTH = 6;
const MAX_KEYS = 50;
/** `[Week 1]` and `[1] otter` start a plain list. */
const BRACKETED_TEXT = /^\[[^"'{[\],\n]+\].*\n\s*\S/;

export function looksLikeJson(text: string): boolean {
  const start = withoutWrapping(text).trimStart();
  return /^[[{]/.test(start) && !BRACKETED_TEXT.test(start);
}

export function jsonTable(written: string): Result<Table, Fault> {
  const text = withoutWrapping(written);
  const whole = parse(text);
  const lines = whole.ok ? [] : parseLines(text);
  if (!whole.ok && !lines)
    return fail({ code: 'broken-json', line: lineOfError(whole.error, text) });
  const value = whole.ok ? whole.value : lines;
  const items = itemsOf(value, 0);
  if (items.length === 0 && !Array.isArray(value)) return fail({ code: 'json-shape' });
  const notes: Note[] = [{ code: 'format', format: whole.ok ? 'json' : 'json-lines' }];
  if (isRecord(value) && Object.values(value).filter(Array.isArray).length > 1 && !wordsIn(value)) {
    notes.push({ code: 'categories' });
  }
  return ok({ ...tabulate(items, lineFinder(text)), notes });
}

function tabulate(
  items: readonly unknown[],
  lineOf: (token: string) => number,
): Omit<Table, 'notes'> {
  const { header, placeOf } = columnsOf(items.filter(isRecord));
  const roles = items.some(Array.isArray)
    ? undefined
    : header.length === 0
      ? { word: 0, clue: null }
      : namedRoles(header);
  const body: Row[] = [];
  const skipped: Skip[] = [];
  for (const item of items) {
    if (typeof item !== 'string' && !isObject(item)) {
      skipped.push({ line: lineOf(String(item)), text: String(item), cause: { code: 'not-text' } });
      continue;
    }
    const cells = header.map(() => '');
    if (typeof item === 'string') cells[roles?.word ?? 0] = item;
    else if (Array.isArray(item)) item.forEach((cell, at) => (cells[at] = textOf(cell)));
    else {
      for (const [key, field] of Object.entries(item)) {
        const at = placeOf.get(key);
        if (at !== undefined && cells[at] === '') cells[at] = textOf(field);
      }
    }
    const word = cells[roles?.word ?? 0];
    body.push({ line: lineOf(word ? JSON.stringify(word) : '{'), cells: cells.map(tidy) });
  }
  return {
    header: header.length > 0 ? header : null,
    body,
    roles,
    holdsPairs: header.length > 0,
    skipped,
  };
}

/** Keys of one role share a column, where no record has both: `hint` here and `definition` there. */
function columnsOf(records: readonly object[]): { header: string[]; placeOf: Map<string, number> } {
  const header: string[] = [];
  const placeOf = new Map<string, number>();
  for (const record of records) {
    const keys = Object.keys(record);
    for (const key of keys) {
      if (placeOf.has(key) || placeOf.size >= MAX_KEYS) continue;
      const shared = [wordColumn, clueColumn].find((find) => find([key]) === 0)?.(header) ?? -1;
      const isFree = shared >= 0 && keys.every((other) => placeOf.get(other) !== shared);
      placeOf.set(key, isFree ? shared : header.push(key) - 1);
    }
  }
  return { header, placeOf };
}

/** The strings, records and rows that stand for words, wherever they lie. */
function itemsOf(value: unknown, depth: number): unknown[] {
  if (depth > MAX_DEPTH || !isObject(value)) return [];
  const within = (inner: unknown): unknown[] => itemsOf(inner, depth + 1);
  if (Array.isArray(value)) {
    return value.flatMap((item: unknown) =>
      isRecord(item) && isGroup(item) ? within(item) : [item],
    );
  }
  const words = wordsIn(value);
  if (words) return within(words);
  const fields: [string, unknown][] = Object.entries(value);
  if (isEntry(value)) return [value];
  if (!fields.some(([, field]) => isObject(field))) {
    return fields.map(([word, field]) => ({
      word,
      definition: typeof field === 'string' ? field : '',
    }));
  }
  const hasArray = fields.some(([, field]) => Array.isArray(field));
  return fields.flatMap(([word, field]) => {
    if (!isRecord(field) || isEntry(field) || isGroup(field)) return within(field);
    // Beside an array, it is about the list, as in `"meta": {"author": "Ann"}`.
    if (hasArray) return [];
    return typeof fieldOf(field, clueColumn) === 'string' ? [{ word, ...field }] : within(field);
  });
}

function wordsIn(record: object): object | undefined {
  const words = fieldOf(record, wordColumn);
  return isObject(words) ? words : undefined;
}

/** `{"word": "otter"}`, but not a glossary that defines `word` among others. */
function isEntry(record: object): boolean {
  const word = fieldOf(record, wordColumn);
  return typeof word === 'string' && (!isSentence(word) || Object.keys(record).length < 3);
}

/** `{"topic": "Birds", "items": [...]}`. */
function isGroup(record: object): boolean {
  return (
    Object.values(record).some(Array.isArray) &&
    (!!wordsIn(record) || !namedRoles(Object.keys(record)))
  );
}

/** Blanks comment lines and a code fence. Neither can start a line of JSON. */
function withoutWrapping(text: string): string {
  return text.replace(/^[ \t]*(?:```|\/\/|#|\/\*).*/gm, '');
}

function fieldOf(record: object, find: (keys: readonly string[]) => number): unknown {
  return Object.values(record)[find(Object.keys(record))];
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return isObject(value) && !Array.isArray(value);
}

function parseLines(text: string): unknown[] | undefined {
  const items: unknown[] = [];
  for (const line of text.split('\n').filter((line) => line.trim())) {
    const item = parse(line);
    if (!item.ok) return undefined;
    items.push(item.value);
  }
  return items;
}

function parse(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return fail(String(error));
  }
}

function lineOfError(error: string, text: string): number | null {
  const position = /position (\d+)/.exec(error)?.[1];
  return position ? text.slice(0, Number(position)).split('\n').length : null;
}

/** `JSON.parse` keeps no lines, so each value is looked for among the tokens after the last. */
function lineFinder(text: string): (token: string) => number {
  const tokens = text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[\w.+-]+|[{[\n]/g);
  let line = 1;
  return (wanted) => {
    for (let next = tokens.next(); !next.done; next = tokens.next()) {
      const [token] = next.value;
      if (token === '\n') line++;
      else if (token === wanted || canonical(token) === wanted) break;
    }
    return line;
  };
}

/** The same value can be written with escapes, or as `1.0`. */
function canonical(token: string): string {
  if (!/\\|^[\d-]/.test(token)) return token;
  const value = parse(token);
  return value.ok ? JSON.stringify(value.value) : token;
}

import { fail, ok, type Result } from '../../result';
import type { Draft, Entry, Skipped } from './parsed-list';
import { definitionColumn, wordColumn } from './table';

const SHAPE = 'Use an array such as ["otter", "heron"], or of objects such as {"word": "otter"}.';
/** `[Week 1]` and `[1] otter` start a plain list. */
const BRACKETED_TEXT = /^\[[^"'{[\],\n]+\].*\n\s*\S/;

export function looksLikeJson(text: string): boolean {
  const start = withoutWrapping(text).trimStart();
  return /^[[{]/.test(start) && !BRACKETED_TEXT.test(start);
}

export function readJson(written: string): Result<Draft> {
  const text = withoutWrapping(written);
  const whole = parse(text);
  const items = whole.ok ? itemsOf(whole.value) : parseLines(text);
  if (!items) {
    return fail(
      whole.ok
        ? `It is JSON, but not a list of words. ${SHAPE}`
        : `It looks like JSON, but is broken${placeOf(whole.error, text)}. Check its commas, quotes and brackets. ${SHAPE}`,
    );
  }
  const entries: Entry[] = [];
  const skipped: Skipped[] = [];
  const lineOf = lineFinder(text);
  for (const item of items) {
    const word = typeof item === 'string' ? item : field(item, wordColumn);
    const definition = field(item, definitionColumn);
    if (typeof word === 'string') {
      entries.push({
        line: lineOf(JSON.stringify(word)),
        text: word,
        definition: typeof definition === 'string' ? definition : undefined,
      });
    } else if (isObject(item)) {
      skipped.push({
        line: lineOf(Array.isArray(item) ? '[' : '{'),
        text: Array.isArray(item) ? '[…]' : '{…}',
        reason: 'it has no text under “word”',
      });
    } else {
      skipped.push({ line: lineOf(String(item)), text: String(item), reason: 'it is not text' });
    }
  }
  return ok({ entries, skipped, how: [whole.ok ? 'It is JSON.' : 'It is JSON Lines.'] });
}

/** Blanks comment lines and a code fence. Neither can start a line of JSON. */
function withoutWrapping(text: string): string {
  return text.replace(/^[ \t]*(?:```|\/\/|#|\/\*).*/gm, '');
}

function itemsOf(value: unknown): readonly unknown[] | undefined {
  const list = Array.isArray(value)
    ? value
    : field(value, (keys) => keys.findIndex((key) => /^words$/i.test(key)));
  if (Array.isArray(list)) return list as unknown[];
  return typeof field(value, wordColumn) === 'string' ? [value] : undefined;
}

function field(value: unknown, find: (keys: readonly string[]) => number): unknown {
  return isObject(value) && !Array.isArray(value)
    ? Object.values(value)[find(Object.keys(value))]
    : undefined;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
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

function placeOf(error: string, text: string): string {
  const position = /position (\d+)/.exec(error)?.[1];
  return position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
}

/** `JSON.parse` keeps no lines, so each value is looked for among the tokens after the last. */
function lineFinder(text: string): (token: string) => number {
  const tokens = text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"(?: *:)?|[\w.+-]+|[{[\n]/g);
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
  if (!/\\|^[\d-]/.test(token) || token.endsWith(':')) return token;
  const value = parse(token);
  return value.ok ? JSON.stringify(value.value) : token;
}

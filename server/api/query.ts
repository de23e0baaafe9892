import { parse, type ParsedUrlQuery } from 'node:querystring';
import { listed } from '@engine/phrases';
import type { Request } from 'express';
import * as z from 'zod';
import { BROKEN_ESCAPE, Problem, quoted, suggestion } from '../middleware/problem';

/** Clients add this parameter to get past caches. */
const CACHE_BUSTER = '_';

/** What other APIs call a parameter, which its spelling would not lead to. */
const OTHER_NAMES = Object.entries({
  count: ['count', 'limit', 'n', 'number', 'amount'],
  list: ['lang', 'language', 'locale'],
});

/** Express's usual parser, less its decoding, which would hide a broken escape. */
export function parseEscapedQuery(query: string): ParsedUrlQuery {
  return parse(query, '&', '=', { decodeURIComponent: (text) => text, maxKeys: 0 });
}

/** Makes a function that reads a request's query by the schema, or throws a 400. */
export function queryReader<Schema extends z.ZodObject>(
  schema: Schema,
): (escaped: Request['query']) => z.output<Schema> {
  const names = Object.keys(schema.shape);
  const compiled = z.compile(schema);
  return (escaped) => {
    const given = readParameters(escaped as ParsedUrlQuery, names, schema);
    const query = compiled.safeParse(given);
    if (query.success) return query.data;
    const faults = new Set(query.error.issues.map((issue) => describeIssue(issue, given)));
    throw new Problem(400, [...faults].join(' '));
  };
}

function readParameters(
  escaped: ParsedUrlQuery,
  names: readonly string[],
  schema: z.ZodObject,
): Record<string, string> {
  const given: Record<string, string> = {};
  for (const [written, values = []] of Object.entries(escaped)) {
    const name = decode(written);
    for (const value of typeof values === 'string' ? [values] : values) {
      if (name === CACHE_BUSTER || value === '') continue;
      if (!names.includes(name)) throw new Problem(400, describeUnknown(name, names));
      if (name in given) throw new Problem(400, describeRepeated(name, schema));
      given[name] = decode(value, name);
    }
  }
  return given;
}

function decode(text: string, parameter = text): string {
  if (!text.includes('%')) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Problem(400, `The parameter ${quoted(parameter)} ${BROKEN_ESCAPE}`);
  }
}

function describeUnknown(name: string, names: readonly string[]): string {
  const known = names.length > 0 ? listed(names) : 'no parameters';
  const meant = OTHER_NAMES.find(([, others]) => others.includes(name.toLowerCase()))?.[0];
  const guess = suggestion(meant ?? name, meant ? names.filter((one) => one === meant) : names);
  // Every route that takes a list and no count gives one word.
  const wantsSeveral = meant === 'count' && names.includes('list') && !names.includes('count');
  const elsewhere = wantsSeveral ? ' For several words, use /api/words with count.' : '';
  return `Unknown parameter ${quoted(name)}${guess} This route takes ${known}.${elsewhere}`;
}

function describeRepeated(name: string, schema: z.ZodObject): string {
  const { type } = z.toJSONSchema(schema.shape[name] as z.ZodType);
  const several = type === 'array' ? ', with commas between its values' : '';
  return `${name} is repeated. Give it only once${several}.`;
}

function describeIssue({ path, message }: z.core.$ZodIssue, given: Record<string, string>): string {
  const name = String(path[0]);
  return `${name} must be ${message}, not ${quoted(given[name] ?? '')}.`;
}

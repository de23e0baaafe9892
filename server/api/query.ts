import { listed } from '@engine/phrases';
import { nearestName } from '@engine/spelling';
import * as z from 'zod';
import { BROKEN_ESCAPE, Problem, quoted } from '../middleware/problem';

/** Clients add this parameter to get past caches. */
const CACHE_BUSTER = '_';

/** Makes a function that reads an address's query by the schema, or throws a 400. */
export function queryReader<Schema extends z.ZodObject>(
  schema: Schema,
): (url: string) => z.output<Schema> {
  const names = Object.keys(schema.shape);
  const compiled = z.compile(schema);
  return (url) => {
    const given = readParameters(url, names);
    const query = compiled.safeParse(given);
    if (query.success) return query.data;
    const faults = new Set(query.error.issues.map((issue) => describeIssue(issue, given)));
    throw new Problem(400, [...faults].join(' '));
  };
}

function readParameters(url: string, names: readonly string[]): Record<string, string> {
  const given: Record<string, string> = {};
  const start = url.indexOf('?');
  if (start < 0) return given;
  for (const pair of url.slice(start + 1).split('&')) {
    const equals = pair.indexOf('=');
    const written = equals < 0 ? pair : pair.slice(0, equals);
    const asked = decode(written);
    const value = equals < 0 ? '' : pair.slice(equals + 1);
    if (asked === CACHE_BUSTER || value === '') continue;
    // The schema's own string is a quicker key than a slice of the address.
    const name = names[names.indexOf(asked)];
    if (name === undefined) throw new Problem(400, describeUnknown(asked, names));
    if (given[name] !== undefined)
      throw new Problem(400, `${name} is repeated. Give it only once.`);
    given[name] = decode(value, name);
  }
  return given;
}

function decode(text: string, parameter = text): string {
  if (!text.includes('%') && !text.includes('+')) return text;
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    throw new Problem(400, `The parameter ${quoted(parameter)} ${BROKEN_ESCAPE}`);
  }
}

function describeUnknown(name: string, names: readonly string[]): string {
  const nearest = nearestName(name, names);
  const suggestion = nearest ? `: did you mean ${nearest}?` : '.';
  const known = names.length > 0 ? listed(names) : 'no parameters';
  return `Unknown parameter ${quoted(name)}${suggestion} This route takes ${known}.`;
}

function describeIssue({ path, message }: z.core.$ZodIssue, given: Record<string, string>): string {
  const name = String(path[0]);
  return `${name} must be ${message}, not ${quoted(given[name] ?? '')}.`;
}

import { parse, type ParsedUrlQuery } from 'node:querystring';
import { CACHE_BUSTER, type Parameters } from '@engine/queries/queries';
import { quoted } from '@engine/queries/refusal';
import type { Request } from 'express';
import { BROKEN_ESCAPE, Problem } from '../middleware/problem';

/** Express's usual parser, less its decoding, which would hide a broken escape. */
export function parseEscapedQuery(query: string): ParsedUrlQuery {
  return parse(query, '&', '=', { decodeURIComponent: (text) => text, maxKeys: 0 });
}

export function parametersOf({ query }: Request): Parameters {
  const parameters: [string, string][] = [];
  for (const [written, values = []] of Object.entries(query as ParsedUrlQuery)) {
    const name = decode(written);
    if (name === CACHE_BUSTER) continue;
    for (const value of typeof values === 'string' ? [values] : values) {
      parameters.push([name, decode(value, name)]);
    }
  }
  return parameters;
}

function decode(text: string, parameter = text): string {
  if (!text.includes('%')) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Problem(400, `The parameter ${quoted(parameter)} ${BROKEN_ESCAPE}`);
  }
}

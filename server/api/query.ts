import { CACHE_BUSTER, type Parameters } from '@engine/queries/queries';
import { quoted } from '@engine/queries/refusal';
import type { Request } from 'express';
import { BROKEN_ESCAPE, Problem } from '../middleware/problem';

/** Read from the address, since `request.query` would hide a broken escape. */
export function parametersOf({ url }: Request): Parameters {
  const query = /\?[^#]*/.exec(url)?.[0];
  if (query === undefined) return [];
  if (query.includes('%')) query.slice(1).split('&').forEach(refuseBrokenEscape);
  return new URLSearchParams(query);
}

function refuseBrokenEscape(parameter: string): void {
  try {
    decodeURIComponent(parameter);
  } catch {
    const [name = ''] = parameter.split('=');
    if (name === CACHE_BUSTER) return;
    throw new Problem(400, `The parameter ${quoted(name)} ${BROKEN_ESCAPE}`);
  }
}

import path from 'node:path';
import { unescape } from 'node:querystring';
import type { LazyFiles } from '@engine/export/site/static-copy';
import { once } from '@engine/once';
import type { RequestHandler } from 'express';
import { fixedText, type Reply } from './replies';

/**
 * Sends texts of which the package has no gzipped copy, and compresses each once. `cacheControlOf`
 * may let a file be kept for longer than its next use.
 */
export function sendFrom(
  listFiles: () => LazyFiles,
  cacheControlOf?: (name: string) => string,
): RequestHandler {
  const files = once(listFiles);
  const replies = new Map<string, Reply>();
  return (request, response, next) => {
    const name = unescape(request.path.slice(1));
    const text = files().get(name);
    if (!text) return next();
    const reply =
      replies.get(name) ??
      fixedText(
        text,
        response.type(path.extname(name)).get('Content-Type'),
        cacheControlOf?.(name),
      );
    replies.set(name, reply);
    return reply(response);
  };
}

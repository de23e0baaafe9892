import { createHash } from 'node:crypto';
import type { Response } from 'express';

/** For a reply that is never cached. It skips `response.json`, whose ETag would go to waste. */
export function sendUncached(response: Response, json: string): void {
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  response.setHeader('Content-Length', Buffer.byteLength(json));
  response.setHeader('Cache-Control', 'no-store');
  response.end(json);
}

export type Reply = (response: Response) => void;

/** For a reply that lasts as long as the server. It is serialised and hashed once. */
export function fixedReply(value: unknown): Reply {
  const body = Buffer.from(JSON.stringify(value));
  const headers = {
    ETag: `W/"${createHash('sha256').update(body).digest('base64url')}"`,
    // A restart can bring another list under the same id, so a cache has to check its copy.
    'Cache-Control': 'public, no-cache',
  };
  return (response) => void response.set(headers).type('json').send(body);
}

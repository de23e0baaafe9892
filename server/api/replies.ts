import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { once } from '@engine/once';
import type { Response } from 'express';

const JSON_TYPE = 'application/json; charset=utf-8';
const WORTH_COMPRESSING_BYTES = 1024;

/** Skips `response.json`, which would serialise again and hash an ETag that goes to waste. */
export function sendJson(response: Response, json: string, cacheControl = 'no-store'): void {
  response.setHeader('Content-Type', JSON_TYPE);
  response.setHeader('Content-Length', Buffer.byteLength(json));
  response.setHeader('Cache-Control', cacheControl);
  response.end(json);
}

export type Reply = (response: Response) => Promise<void>;

export function fixedReply(value: () => unknown): Reply {
  return fixedText(() => JSON.stringify(value()), JSON_TYPE);
}

/** For a reply that lasts as long as the server. It is made, hashed and compressed only once. */
export function fixedText(text: () => string, type = 'text/plain; charset=utf-8'): Reply {
  const plain = once(() => Buffer.from(text()));
  const compressed = once(() => promisify(gzip)(plain()));
  const headers = once(() => ({
    ETag: `W/"${createHash('sha256').update(plain()).digest('base64url')}"`,
    // A restart can bring another list under the same id, so a cache has to check its copy.
    'Cache-Control': 'public, no-cache',
    Vary: 'Accept-Encoding',
  }));
  return async (response) => {
    const request = response.req;
    response.set(headers());
    if (request.fresh) return void response.status(304).end();

    let body: Buffer = plain();
    if (body.length >= WORTH_COMPRESSING_BYTES && request.acceptsEncodings('gzip')) {
      body = await compressed();
      response.setHeader('Content-Encoding', 'gzip');
    }
    response.setHeader('Content-Type', type).setHeader('Content-Length', body.length);
    // A closing server takes an ended reply for an idle one, and would cut a slow download short.
    response.write(body, () => response.end());
  };
}

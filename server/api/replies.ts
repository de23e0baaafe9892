import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { once } from '@engine/once';
import type { Response } from 'express';

const JSON_TYPE = 'application/json; charset=utf-8';
const WORTH_COMPRESSING_BYTES = 1024;
/** A reply that is made anew is compressed anew, which takes longer than sending a few packets. */
const LONG_REPLY = 4096;

/** Short, since a restart can bring another list under the same id. */
export const BRIEFLY_CACHED = 'public, max-age=300';

/** Skips `response.json`, which would serialise again and hash an ETag that goes to waste. */
export function sendJson(
  response: Response,
  json: string | Buffer,
  cacheControl = 'no-store',
): void {
  response.setHeader('Content-Type', JSON_TYPE);
  response.setHeader('Content-Length', Buffer.byteLength(json));
  response.setHeader('Cache-Control', cacheControl);
  // `end(json)` would add an empty chunk, and two chunks take Node's slower way to the socket.
  response.cork();
  response.write(json);
  response.uncork();
  response.end();
}

/** For a reply that may be long enough to compress. */
export async function sendLongJson(
  response: Response,
  json: string,
  cacheControl?: string,
): Promise<void> {
  response.setHeader('Vary', 'Accept-Encoding');
  if (json.length < LONG_REPLY || !response.req.acceptsEncodings('gzip')) {
    return sendJson(response, json, cacheControl);
  }
  const body = await promisify(gzip)(json, { level: constants.Z_BEST_SPEED });
  sendJson(response.setHeader('Content-Encoding', 'gzip'), body, cacheControl);
}

export type Reply = (response: Response) => Promise<void>;

export function fixedReply(value: () => unknown): Reply {
  return fixedText(() => JSON.stringify(value()), JSON_TYPE);
}

/** For a reply that lasts as long as the server. It is made, hashed and compressed only once. */
export function fixedText(
  text: () => string,
  type = 'text/plain; charset=utf-8',
  // A restart can bring another list under the same id, so a cache has to check its copy.
  cacheControl = 'public, no-cache',
): Reply {
  const plain = once(() => Buffer.from(text()));
  const compressed = once(() => promisify(gzip)(plain()));
  const headers = once(() => ({
    ETag: `W/"${createHash('sha256').update(plain()).digest('base64url')}"`,
    'Cache-Control': cacheControl,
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

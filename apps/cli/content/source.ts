// The bytes of a file or a URL, within a size and a time.

import { constants, type FileHandle, open } from 'node:fs/promises';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Failure, messageOf } from '../terminal/failure';
import { FILE_CAUSES } from './text-file';

const TIME_LIMIT_MS = 5000;
const POLL_MS = 10;

const CAUSES: Readonly<Record<string, string>> = {
  ...FILE_CAUSES,
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'its host could not be looked up',
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection broke',
  UND_ERR_SOCKET: 'the connection broke',
  ERR_INVALID_URL: 'it is not a valid address',
};

/** For messages: a URL loses its user, password and query, which may all be secret. */
export function labelOf(source: string): string {
  if (!isUrl(source)) return source;
  if (!URL.canParse(source)) return source.replace(/\/\/.*@/s, '//').replace(/[?#].*/s, '');
  const { protocol, host, pathname } = new URL(source);
  return `${protocol}//${host}${pathname}`;
}

/** The file's name without its ending. */
export function stemOf(source: string): string {
  if (!isUrl(source) || !URL.canParse(source)) return path.parse(labelOf(source)).name;
  const { pathname, hostname } = new URL(source);
  return path.posix.parse(unescape(pathname)).name || hostname;
}

/** Stops once past `maxBytes`, so the caller knows a source that is too large by the length. */
export async function readSource(
  source: string,
  maxBytes: number,
  timeLimitMs = TIME_LIMIT_MS,
): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(timeLimitMs);
  try {
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (isUrl(source) ? download : readChunks)(source, signal)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const cause = (error instanceof Error && error.cause) || error;
    const reason = signal.aborted
      ? `it did not arrive within ${timeLimitMs / 1000} seconds`
      : (CAUSES[codeOf(cause)] ?? messageOf(cause));
    throw new Failure(`Cannot read ${labelOf(source)}: ${reason}.`);
  }
}

function isUrl(source: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(source);
}

async function* download(source: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const url = new URL(source);
  if (!/^https?:$/.test(url.protocol)) throw new Error('only http and https addresses work');
  // `fetch` refuses credentials in a URL, so they travel as a header.
  const credentials = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  const headers: Record<string, string> =
    url.username || url.password ? { Authorization: `Basic ${credentials}` } : {};
  url.username = url.password = '';
  const response = await fetch(url, { signal, headers });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  }
  if (response.body) yield* response.body;
}

/** Never blocks, since a read that waits on a silent pipe can't be called off. */
async function* readChunks(file: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const handle = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    // A pipe reads as ended until its writer has opened it.
    let awaitsWriter = (await handle.stat()).isFIFO();
    for (;;) {
      signal.throwIfAborted();
      const chunk = await readReady(handle);
      if (chunk?.length === 0 && !awaitsWriter) return;
      if (chunk?.length !== 0) awaitsWriter = false;
      if (chunk?.length) yield chunk;
      else await sleep(POLL_MS);
    }
  } finally {
    await handle.close();
  }
}

async function readReady(handle: FileHandle): Promise<Uint8Array | undefined> {
  try {
    const { buffer, bytesRead } = await handle.read();
    return Buffer.from(buffer.subarray(0, bytesRead));
  } catch (error) {
    if (codeOf(error) === 'EAGAIN') return undefined;
    throw error;
  }
}

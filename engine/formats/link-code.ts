// Bytes in a link: a version digit, URL-safe base 64, and a checksum that shows when a link was
// cut short or altered. The checksum is hexadecimal, since chat apps drop a last `-` or `_`.
// For a long text, see `packText` and `unpackText` in packed-link.ts.

import { seededRandom } from '../random';
import { fail, ok, type Result } from '../result';

// Browsers and Node both have these, though ES2022 doesn't.
declare const btoa: (binary: string) => string;
declare const atob: (base64: string) => string;

const CHECKSUM_LENGTH = 8;

/** Cut short or altered, or made by a later release. */
export type LinkFault = 'broken' | 'newer';

export interface LinkContent {
  readonly version: number;
  readonly bytes: Uint8Array;
}

/** Each kind of link counts its own versions, from 1 to 9. */
export function toLinkCode(bytes: Uint8Array, version = 1): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const body = `${version}${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return body + checksumOf(body);
}

export function fromLinkCode(text: string, newestVersion = 1): Result<LinkContent, LinkFault> {
  const code = withoutStrays(text);
  const body = code.slice(0, -CHECKSUM_LENGTH);
  if (code !== body + checksumOf(body)) return fail('broken');
  const version = Number(body[0]);
  if (!(version >= 1 && version <= newestVersion)) return fail('newer');
  try {
    return ok({ version, bytes: bytesOf(body.slice(1)) });
  } catch {
    return fail('broken');
  }
}

/** It tells one code from another in a few characters. */
export function checksumIn(code: string): string {
  return code.slice(-CHECKSUM_LENGTH);
}

/** The end of a link, less the full stop, bracket or quote that it took from the sentence around it. */
export function withoutStrays(segment: string): string {
  return segment.replace(/[^\w-].*/s, '');
}

/** The bytes that a code begins with, unchecked, to tell which link it was that broke. */
export function startOfLinkCode(text: string): Uint8Array {
  const base64 = withoutStrays(text).slice(1);
  return bytesOf(base64.slice(0, base64.length - (base64.length % 4)));
}

function bytesOf(base64: string): Uint8Array {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function checksumOf(body: string): string {
  return (seededRandom(body)() * 2 ** 32).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

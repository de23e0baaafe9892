// Bytes in a link: a version digit, URL-safe base 64, and a checksum that shows when a link was
// cut short or altered. The checksum is hexadecimal, since chat apps drop a last `-` or `_`.

import { seededRandom } from '../random';
import { fail, ok, type Result } from '../result';

// Browsers and Node both have these, though ES2022 doesn't.
declare const btoa: (binary: string) => string;
declare const atob: (base64: string) => string;

const VERSION = '1';
const CHECKSUM_LENGTH = 8;

/** Cut short or altered, or made by a later release. */
export type LinkFault = 'broken' | 'newer';

export function toLinkCode(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const body = VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return body + checksumOf(body);
}

export function fromLinkCode(code: string): Result<Uint8Array, LinkFault> {
  const body = code.slice(0, -CHECKSUM_LENGTH);
  if (code !== body + checksumOf(body)) return fail('broken');
  if (!body.startsWith(VERSION)) return fail('newer');
  try {
    const binary = atob(body.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/'));
    return ok(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch {
    return fail('broken');
  }
}

function checksumOf(body: string): string {
  return (seededRandom(body)() * 2 ** 32).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

// Bytes in a link: a version digit, URL-safe base 64, and a checksum that shows when a link was
// cut short or altered. The checksum is hexadecimal, since chat apps drop a last `-` or `_`.

import { seededRandom } from '../random';
import { fail, ok, type Result } from '../result';

// Browsers and Node both have these, though ES2022 doesn't.
declare const btoa: (binary: string) => string;
declare const atob: (base64: string) => string;

const VERSION = '1';
const CHECKSUM_LENGTH = 8;

export const BROKEN_LINK = 'This link was cut short or altered. Ask for it to be sent again.';

export function toLinkCode(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const body = VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return body + checksumOf(body);
}

export function fromLinkCode(code: string): Result<Uint8Array> {
  const body = code.slice(0, -CHECKSUM_LENGTH);
  if (code !== body + checksumOf(body)) return fail(BROKEN_LINK);
  if (!body.startsWith(VERSION)) return fail('This link was made by a newer Wordhoard.');
  try {
    const binary = atob(body.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/'));
    return ok(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch {
    return fail(BROKEN_LINK);
  }
}

function checksumOf(body: string): string {
  return (seededRandom(body)() * 2 ** 32).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

// The one place where a user's bytes become text, for lists and stories alike.
// A statistical detector has too little to go on in a word list: jschardet 4 read `año` as `aÒo`,
// or the like, in a third of four-word Spanish lists saved as Windows-1252.

import { fail, ok, type Result } from './result';

// Browsers and Node both have it, though the language itself does not.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

/** Bytes 0x80 to 0x9f, which some versions of Node decode as Latin-1's control characters. */
const WINDOWS_EXTRAS = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';
/** What a wrong guess between Windows-1252 and Mac Roman makes of accents and apostrophes. */
const GARBLED = /[\ufffdƒ†‡ˆ‰‹›˜™Ÿ‚Žž]|\p{Ll}[À-ÞŠ]|\p{L}[•„“”…¥§]\p{L}|\s[ÐÑ]\s/gu;
/** Western words never run to four accented letters, but Greek or Cyrillic misread as them do. */
const OTHER_SCRIPT = /[À-ÿ]{4}/;
const CONTROL = /(?![\s\x85])\p{Cc}/gu;
const MAX_CONTROL_SHARE = 0.05;

export function decode(bytes: Uint8Array): Result<Decoded, 'binary' | 'unknown-encoding'> {
  const decoded = decodeUtf16(bytes) ?? decodeUtf8(bytes) ?? decodeLegacy(bytes);
  const { text, encoding } = decoded;
  if (text.includes('\0') || count(text, CONTROL) > 1 + text.length * MAX_CONTROL_SHARE) {
    return fail('binary');
  }
  if (!encoding.startsWith('UTF') && OTHER_SCRIPT.test(text)) return fail('unknown-encoding');
  return ok(decoded);
}

function decodeUtf16(bytes: Uint8Array): Decoded | undefined {
  const order = byteOrder(bytes);
  return order && { text: new TextDecoder(`utf-16${order}`).decode(bytes), encoding: 'UTF-16' };
}

/** With no byte order mark, the high bytes tell: in alphabets they are all small. */
function byteOrder(bytes: Uint8Array): 'le' | 'be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'be';
  const sample = bytes.subarray(0, 2000);
  const isHigh = (parity: number): boolean =>
    sample.filter((byte, at) => at % 2 === parity && byte < 7).length > sample.length * 0.4;
  if (isHigh(1)) return 'le';
  return isHigh(0) ? 'be' : undefined;
}

/** A stray byte among good accents spoils one entry, which is then reported, and not the rest. */
function decodeUtf8(bytes: Uint8Array): Decoded | undefined {
  const text = new TextDecoder('utf-8').decode(bytes);
  const bad = count(text, /\ufffd/g);
  const isUtf8 =
    bad === 0 || bad * 2 <= count(text, /\P{ASCII}/gu) || (bytes[0] === 0xef && bytes[1] === 0xbb);
  return isUtf8 ? { text, encoding: 'UTF-8' } : undefined;
}

function decodeLegacy(bytes: Uint8Array): Decoded {
  const windows = new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
  const mac = new TextDecoder('macintosh').decode(bytes);
  return count(mac, GARBLED) < count(windows, GARBLED)
    ? { text: mac, encoding: 'Mac Roman' }
    : { text: windows, encoding: 'Windows-1252' };
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

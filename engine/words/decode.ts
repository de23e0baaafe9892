// The one place where a user's bytes become text, for lists and stories alike. Nothing guesses.

import {
  getBOMEncoding,
  isomorphicDecode,
  labelToName,
  legacyHookDecode,
} from '@exodus/bytes/encoding-lite.js';
import { fail, ok, type Result } from '../result';
import type { TextFault } from './text-fault';

/** What the page's menu offers. */
export const ENCODINGS = [
  'windows-1252',
  'macintosh',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'utf-16le',
  'utf-16be',
] as const;

export type Encoding = (typeof ENCODINGS)[number];

/** What a bad byte becomes, half a UTF-16 letter, and the bytes that Windows leaves unused. */
const INVALID = /[\ufffd\0\x80-\x84\x86-\x9f]/;
/** U+FFFD in UTF-8, which a program writes in place of a letter that it has lost. */
const LOST_LETTER = '\xef\xbf\xbd';
const SAMPLE_WORDS = 12;

/** Follows a byte order mark, and otherwise the label, which must pass `isEncoding`. */
export function decode(
  bytes: Uint8Array,
  label = 'utf-8',
): Result<{ text: string; encoding: string }, TextFault> {
  const text = legacyHookDecode(bytes, label);
  const mark = getBOMEncoding(bytes);
  const encoding = nameOf(mark ?? label);
  // An old encoding takes nearly any bytes, so a label meant for another file would garble this one.
  const asUtf8 = encoding === 'UTF-8' ? text : legacyHookDecode(bytes);
  if (asUtf8 !== text && !INVALID.test(asUtf8)) return fail({ code: 'is-utf-8', encoding });
  const at = text.search(INVALID);
  if (at < 0) return ok({ text, encoding });
  const line = text.slice(0, at).split(/\r\n?|\n/).length;
  const isDamaged = mark !== null || isomorphicDecode(bytes).includes(LOST_LETTER);
  return fail(isDamaged ? { code: 'damaged-text', line } : { code: 'not-in', encoding, line });
}

/** UTF-16 text has zero bytes too, but never three in a row. */
export function isBinary(bytes: Uint8Array): boolean {
  return isomorphicDecode(bytes).includes('\0\0\0');
}

/** The library knows the labels of Chinese, Japanese and Korean too, but lacks their tables. */
export function isEncoding(label: string): boolean {
  try {
    return legacyHookDecode(new Uint8Array(2), label).startsWith('\0');
  } catch {
    return false;
  }
}

/** The first words that show whether an encoding is right: those outside ASCII, if there are any. */
export function sampleOf(bytes: Uint8Array, label = 'utf-8'): string[] {
  const text = legacyHookDecode(bytes, label).replaceAll('\0', '\ufffd');
  const words = [...new Set(text.split(/[\s,;:|"]+/))].filter(Boolean);
  const telling = words.filter((word) => /\P{ASCII}/u.test(word));
  return (telling.length > 0 ? telling : words).slice(0, SAMPLE_WORDS);
}

function nameOf(label: string): string {
  return (labelToName(label) ?? label)
    .replace('windows', 'Windows')
    .replace('macintosh', 'Mac Roman')
    .replace(/[LB]E$/, '');
}

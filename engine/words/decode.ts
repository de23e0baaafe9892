// The one place where a user's bytes become text, for lists and stories alike. The detector is
// large, so this file is loaded on demand.

import { chardet } from 'jschardet';
import { baseLanguage, type Language } from './letters';

// Browsers and Node both have it, though the language itself does not.
declare const TextDecoder: new (encoding: string) => {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
};

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** An old encoding leaves no mark in a file, so it is only ever the likeliest. */
  readonly isAssumed: boolean;
}

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const WESTERN = ['Windows-1252', 'MacRoman'];
const WITHOUT_LANGUAGE = [...WESTERN, 'Windows-1250', 'Windows-1251'];
const LANGUAGES_BY_ENCODING = {
  'Windows-1250': 'bs cs hr hu pl ro sk sl sq sr',
  'Windows-1251': 'be bg mk ru sr uk',
  'Windows-1253': 'el',
  'Windows-1254': 'tr',
  'Windows-1255': 'he',
  'Windows-1256': 'ar fa ur',
  'Windows-1257': 'et lt lv',
};
/** A few words often score alike in several encodings, and then the commoner one should win. */
const HEAD_START: Partial<Record<string, number>> = { 'Windows-1252': 0.0075, MacRoman: 0.007 };

export function decode(bytes: Uint8Array, language?: Language): Decoded {
  const old = encodingsOf(language);
  const [best] = chardet
    .detectAll(bytes, {
      includeEncodings: [...UNICODE, ...old],
      noMatchEncoding: 'utf-8',
      maxBytes: bytes.length + 1,
      ignoreThreshold: true,
    })
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  const name = best?.encoding ?? 'utf-8';
  const decoder = new TextDecoder(labelOf(name, bytes));
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (/^(?:utf|ascii)/i.test(name)) {
    return { text, encoding: name.includes('16') ? 'UTF-16' : 'UTF-8', isAssumed: false };
  }
  return { text, encoding: name.replace('MacRoman', 'Mac Roman'), isAssumed: true };
}

function encodingsOf(language: Language): string[] {
  if (!language) return WITHOUT_LANGUAGE;
  const own = Object.entries(LANGUAGES_BY_ENCODING)
    .filter(([, languages]) => languages.split(' ').includes(baseLanguage(language)))
    .map(([encoding]) => encoding);
  return own.length > 0 ? own : WESTERN;
}

function scoreOf({ encoding, confidence }: chardet.DetectionResult): number {
  return confidence + (HEAD_START[encoding ?? ''] ?? 0);
}

/** The detector's name for an encoding, as `TextDecoder` spells it. */
function labelOf(name: string, [first]: Uint8Array): string {
  const labels: Partial<Record<string, string>> = {
    ascii: 'utf-8',
    'UTF-8-SIG': 'utf-8',
    'UTF-16': first === 0xfe ? 'utf-16be' : 'utf-16le',
    'utf-16-le': 'utf-16le',
    'utf-16-be': 'utf-16be',
    MacRoman: 'macintosh',
  };
  return labels[name] ?? name;
}

// A pupil's result in a short link. It holds a fingerprint of the list in place of the words, and
// two bits for each of them. The name comes first, so that a link that was cut still gives it.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MAX_WORDS } from '../../lists/reader/limits';
import { ACTIVITIES, type Activity, type ListScore, type WordResult } from '../../lists/score';
import { seededRandom } from '../../random';
import { fail, ok, type Result } from '../../result';
import { fromLinkCode, type LinkFault, startOfLinkCode, toLinkCode } from '../../formats/link-code';
import type { HandIn } from './saves';

export const MAX_PUPIL_NAME_LENGTH = 40;

/** A word's two bits are a place here, and 0 is a word that was not asked. */
const MARKS = [undefined, 'missed', 'mended', 'right'] as const;
export type Mark = NonNullable<(typeof MARKS)[number]>;

const HASH_BYTES = 6;
/** Where each field starts, counted from the end of the name. */
const AT = { activity: 0, pass: 1, fingerprint: 7, size: 13, marks: 16 };

/** A hand-in as its link has it, before it is matched with a list. */
export interface SentHandIn {
  readonly name: string;
  readonly activity: Activity;
  readonly pass: string;
  readonly fingerprint: string;
  /** How many words the list has. */
  readonly size: number;
  /** By the word's place in the list's word set. */
  readonly marks: ReadonlyMap<number, Mark>;
}

export function fingerprintOf(wordSet: readonly string[]): string {
  return hex(wordSetBytes(wordSet));
}

export function passOf(score: ListScore): string {
  return hex(passBytes(score));
}

/** One line, without the hidden characters that would turn the text around it. */
export function tidyPupilName(typed: string): string {
  const line = typed
    .replace(/[\p{Bidi_Control}\p{Cs}\u200b]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize('NFC');
  return [...line.trim()].slice(0, MAX_PUPIL_NAME_LENGTH).join('').trim();
}

export function toHandInCode(name: string, score: ListScore, wordSet: readonly string[]): string {
  const results = new Map(score.results.map((result) => [result.word, markOf(result)]));
  const marks = new Uint8Array(Math.ceil(wordSet.length / 4));
  wordSet.forEach((word, place) => {
    const bits = MARKS.indexOf(results.get(word)) << (2 * (place % 4));
    marks[place >> 2] = (marks[place >> 2] ?? 0) | bits;
  });
  const nameBytes = strToU8(tidyPupilName(name));
  return toLinkCode(
    Uint8Array.from([
      nameBytes.length,
      ...nameBytes,
      ACTIVITIES.indexOf(score.activity),
      ...passBytes(score),
      ...wordSetBytes(wordSet),
      ...[16, 8, 0].map((shift) => (wordSet.length >> shift) & 0xff),
      // A few words of a long list leave mostly zeros.
      ...deflateSync(marks, { level: 9 }),
    ]),
  );
}

export function parseHandInCode(code: string): Result<SentHandIn, LinkFault> {
  const content = fromLinkCode(code);
  if (!content.ok) return content;
  const { bytes } = content.value;
  const name = nameIn(bytes);
  const rest = bytes.subarray(1 + (bytes[0] ?? 0));
  const activity = ACTIVITIES[rest[AT.activity] ?? -1];
  const size = rest.subarray(AT.size, AT.marks).reduce((sum, byte) => sum * 256 + byte, 0);
  const marks = size <= MAX_WORDS && unpackMarks(rest.subarray(AT.marks), size);
  if (!name || !activity || !marks) return fail('broken');
  return ok({
    name,
    activity,
    pass: hex(rest.subarray(AT.pass, AT.fingerprint)),
    fingerprint: hex(rest.subarray(AT.fingerprint, AT.size)),
    size,
    marks,
  });
}

/** Whose a broken link is, if enough of it is left to tell. */
export function nameInBrokenCode(code: string): string | null {
  return nameIn(startOfLinkCode(code));
}

/** `wordSet` must be the one that has the hand-in's fingerprint. */
export function withWords(sent: SentHandIn, wordSet: readonly string[]): HandIn {
  const marked = (wanted: Mark): string[] =>
    [...sent.marks].flatMap(([place, mark]) => (mark === wanted ? (wordSet[place] ?? []) : []));
  return {
    pass: sent.pass,
    name: sent.name,
    activity: sent.activity,
    right: marked('right'),
    mended: marked('mended'),
    missed: marked('missed'),
  };
}

function markOf({ isRight, isMended }: WordResult): Mark {
  if (isRight) return 'right';
  return isMended ? 'mended' : 'missed';
}

function passBytes({ activity, id }: ListScore): number[] {
  return hashOf(`${activity}\n${id}`);
}

function wordSetBytes(wordSet: readonly string[]): number[] {
  return hashOf(wordSet.join('\n'));
}

function hex(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function hashOf(text: string): number[] {
  const random = seededRandom(text);
  return Array.from({ length: HASH_BYTES }, () => Math.floor(random() * 256));
}

function nameIn(bytes: Uint8Array): string | null {
  const length = bytes[0] ?? 0;
  if (length === 0 || length >= bytes.length) return null;
  const name = strFromU8(bytes.subarray(1, 1 + length));
  return name === tidyPupilName(name) ? name : null;
}

function unpackMarks(packed: Uint8Array, size: number): Map<number, Mark> | null {
  if (packed.length === 0) return null;
  const marks = new Map<number, Mark>();
  try {
    // With a buffer to fill, a link made to explode can't unpack to more.
    const bytes = inflateSync(packed, { out: new Uint8Array(Math.ceil(size / 4)) });
    for (let place = 0; place < size; place++) {
      const mark = MARKS[((bytes[place >> 2] ?? 0) >> (2 * (place % 4))) & 3];
      if (mark) marks.set(place, mark);
    }
  } catch {
    return null;
  }
  return marks.size > 0 ? marks : null;
}

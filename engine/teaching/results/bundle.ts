// Several hand-ins under one code, which is how a class's results leave a device. It is version 3 of
// the hand-in link: the first pupil's name, to tell whose a cut link is, and then the hand-ins,
// deflated together. Where one code would be too long, each of its frames is a whole link too.

import { strFromU8, strToU8 } from 'fflate';
import { checksumIn, fromLinkCode, toLinkCode } from '../../formats/link-code';
import { deflate, inflate, type PackedFault } from '../../formats/packed-link';
import { fail, ok, type Result } from '../../result';
import { readHandIn, type SentHandIn } from './hand-in-link';
import { packFields, unpackFields } from './link-fields';

const VERSION = 3;
const FIELD = { frame: 1, handIn: 2 };
/** Ten times what the longest link that is made here unpacks to. */
const MAX_BYTES = 100_000;

export interface Frame {
  /** The same in all the frames of one code. */
  readonly batch: string;
  /** From 1. */
  readonly number: number;
  readonly of: number;
}

export interface Bundle {
  readonly code: string;
  /** The codes of the hand-ins in it. */
  readonly handIns: readonly string[];
}

export interface Parcel {
  readonly handIns: readonly SentHandIn[];
  readonly frame?: Frame;
}

/** As few frames as keep within `room` characters. A hand-in that is longer has one to itself. */
export function toBundles(handIns: readonly string[], room: number): Bundle[] {
  const batch = receiptFor(toLinkCode(strToU8(handIns.map(receiptFor).join())));
  const longest = { batch, number: handIns.length, of: handIns.length };
  const frames: string[][] = [];
  for (const handIn of handIns) {
    const last = frames.at(-1);
    // A few characters are spare, since the frame's own numbers may deflate less well.
    if (last && codeOf([...last, handIn], longest).length <= room - 4) last.push(handIn);
    else frames.push([handIn]);
  }
  return frames.map((held, place) => ({
    code: codeOf(held, { batch, number: place + 1, of: frames.length }),
    handIns: held,
  }));
}

/** How the teacher tells a device that a code has arrived. */
export function receiptFor(code: string): string {
  return checksumIn(code);
}

export function isBundle(code: string): boolean {
  return code.startsWith(`${VERSION}`);
}

/** A bundle, or a hand-in by itself. */
export function parseResultsCode(code: string): Result<Parcel, PackedFault> {
  const content = fromLinkCode(code, VERSION);
  if (!content.ok) return content;
  const { version, bytes } = content.value;
  if (version < VERSION) return parcelOf([readHandIn(bytes, version)]);
  const inflated = inflate(bytes.subarray(1 + (bytes[0] ?? 0)), MAX_BYTES);
  if (!inflated.ok) return inflated;
  const fields = unpackFields(inflated.value) ?? [];
  const numbered = (wanted: number): Uint8Array[] =>
    fields.flatMap(([number, field]) => (number === wanted ? field : []));
  const [frame = new Uint8Array()] = numbered(FIELD.frame);
  const [batch = '', number = '', of = ''] = strFromU8(frame).split(' ');
  const handIns = numbered(FIELD.handIn).map((field) => readHandIn(field));
  return parcelOf(handIns, { batch, number: Number(number) || 1, of: Number(of) || 1 });
}

function parcelOf(read: readonly (SentHandIn | null)[], frame?: Frame): Result<Parcel, 'broken'> {
  const handIns = read.filter((handIn) => handIn !== null);
  if (handIns.length === 0 || handIns.length < read.length) return fail('broken');
  return ok({ handIns, ...(frame && { frame }) });
}

function codeOf(handIns: readonly string[], { batch, number, of }: Frame): string {
  const records = handIns.flatMap((code) => {
    const content = fromLinkCode(code, VERSION);
    return content.ok ? content.value.bytes : [];
  });
  const fields = packFields([
    [FIELD.frame, strToU8(`${batch} ${number} ${of}`)],
    ...records.map((record) => [FIELD.handIn, record] as const),
  ]);
  const [first = Uint8Array.of(0)] = records;
  const name = first.subarray(0, 1 + (first[0] ?? 0));
  return toLinkCode(Uint8Array.from([...name, ...deflate(Uint8Array.from(fields))]), VERSION);
}

// A text in a link, deflated. It stands apart from link-code.ts so that a game loads no deflater.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fail, ok, type Result } from '../result';
import { fromLinkCode, type LinkFault, toLinkCode } from './link-code';

/** Deflate can grow a thousandfold, so this many bytes unpack to about a megabyte at most. */
const PIECE_BYTES = 1024;

/** Chat apps and mail cut off longer links. */
export const MAX_CODE_LENGTH = 8000;

export type PackedFault = LinkFault | 'too-large';

export interface UnpackedText {
  readonly version: number;
  readonly text: string;
}

export function packText(text: string, version = 1): string {
  return toLinkCode(deflate(strToU8(text)), version);
}

export function unpackText(
  code: string,
  maxBytes: number,
  newestVersion = 1,
): Result<UnpackedText, PackedFault> {
  const content = fromLinkCode(code, newestVersion);
  if (!content.ok) return content;
  const bytes = inflate(content.value.bytes, maxBytes);
  return bytes.ok ? ok({ version: content.value.version, text: strFromU8(bytes.value) }) : bytes;
}

export function deflate(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 9 });
}

/** A piece at a time, so that a link made to explode is stopped at the limit. */
export function inflate(bytes: Uint8Array, maxBytes: number): Result<Uint8Array, PackedFault> {
  const pieces: [piece: Uint8Array, at: number][] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    pieces.push([piece, size]);
    size += piece.length;
  });
  try {
    for (let at = 0; at < bytes.length && size <= maxBytes; at += PIECE_BYTES) {
      stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch {
    return fail('broken');
  }
  if (size > maxBytes) return fail('too-large');
  const whole = new Uint8Array(size);
  for (const [piece, at] of pieces) whole.set(piece, at);
  return ok(whole);
}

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
  return toLinkCode(deflateSync(strToU8(text), { level: 9 }), version);
}

/** A piece at a time, so that a link made to explode is stopped at the limit. */
export function unpackText(
  code: string,
  maxBytes: number,
  newestVersion = 1,
): Result<UnpackedText, PackedFault> {
  const content = fromLinkCode(code, newestVersion);
  if (!content.ok) return content;
  const { version, bytes } = content.value;
  const unpacked = new Uint8Array(maxBytes);
  let size = 0;
  const inflate = new Inflate((piece) => {
    if (size + piece.length <= maxBytes) unpacked.set(piece, size);
    size += piece.length;
  });
  try {
    for (let at = 0; at < bytes.length && size <= maxBytes; at += PIECE_BYTES) {
      inflate.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch {
    return fail('broken');
  }
  if (size > maxBytes) return fail('too-large');
  return ok({ version, text: strFromU8(unpacked.subarray(0, size)) });
}

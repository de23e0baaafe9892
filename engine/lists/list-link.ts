// A whole list in a link, so that sharing needs no server: its name and a line for each word,
// deflated.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fail, ok, type Result } from '../result';
import { fromLinkCode, type LinkFault, toLinkCode } from '../storage/link-code';
import { MAX_LIST_BYTES } from './reader/limits';
import { finish } from './reader/parsed-list';
import type { Word } from '../words/word';

/** Chat apps and mail cut off longer links. */
const MAX_CODE_LENGTH = 8000;
/** Deflate can grow a thousandfold, so this many bytes unpack to about a megabyte at most. */
const PIECE_BYTES = 1024;

/** `unusable` comes with the list reader's reason. */
export type ListLinkFault =
  | { readonly code: LinkFault | 'too-large' }
  | { readonly code: 'unusable'; readonly reason: string };

export interface SharedList {
  readonly name: string;
  readonly words: readonly Word[];
}

export function toListCode({ name, words }: SharedList): Result<string, 'too-long'> {
  // Packing a very long list would take seconds, only to refuse it.
  if (words.length > MAX_CODE_LENGTH) return fail('too-long');
  const lines = words.map(({ word, definition }) => (definition ? `${word}\t${definition}` : word));
  const code = toLinkCode(deflateSync(strToU8([name, ...lines].join('\n')), { level: 9 }));
  return code.length > MAX_CODE_LENGTH ? fail('too-long') : ok(code);
}

export function parseListCode(code: string): Result<SharedList, ListLinkFault> {
  const packed = fromLinkCode(code);
  if (!packed.ok) return fail({ code: packed.error });
  const text = unpack(packed.value);
  if (!text.ok) return fail({ code: text.error });
  const [name = '', ...lines] = text.value.split('\n');
  const entries = lines.map((line, place) => {
    const [text = '', definition] = line.split('\t');
    return { line: place + 1, text, definition };
  });
  const reading = finish({ entries, how: [], skipped: [] });
  return reading.ok
    ? ok({ name, words: reading.value.words })
    : fail({ code: 'unusable', reason: reading.error });
}

/** A piece at a time, so that a link made to explode is stopped at the limit. */
function unpack(packed: Uint8Array): Result<string, 'broken' | 'too-large'> {
  const unpacked = new Uint8Array(MAX_LIST_BYTES);
  let size = 0;
  const inflate = new Inflate((piece) => {
    if (size + piece.length <= MAX_LIST_BYTES) unpacked.set(piece, size);
    size += piece.length;
  });
  try {
    for (let at = 0; at < packed.length && size <= MAX_LIST_BYTES; at += PIECE_BYTES) {
      inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch {
    return fail('broken');
  }
  return size > MAX_LIST_BYTES ? fail('too-large') : ok(strFromU8(unpacked.subarray(0, size)));
}

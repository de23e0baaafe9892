// A whole list in a link, so that sharing needs no server: its name and a line for each word,
// deflated.

import { fail, ok, type Result } from '../result';
import { type PackedFault, packText, unpackText } from '../storage/packed-link';
import { MAX_LIST_BYTES } from './reader/limits';
import { finish } from './reader/parsed-list';
import type { Word } from '../words/word';

/** Chat apps and mail cut off longer links. */
const MAX_CODE_LENGTH = 8000;

/** `unusable` comes with the list reader's reason. */
export type ListLinkFault =
  { readonly code: PackedFault } | { readonly code: 'unusable'; readonly reason: string };

export interface SharedList {
  readonly name: string;
  readonly language?: string | null | undefined;
  readonly words: readonly Word[];
}

export function toListCode({ name, words }: SharedList): Result<string, 'too-long'> {
  // Packing a very long list would take seconds, only to refuse it.
  if (words.length > MAX_CODE_LENGTH) return fail('too-long');
  const lines = words.map(({ word, definition }) => (definition ? `${word}\t${definition}` : word));
  const code = packText([name, ...lines].join('\n'));
  return code.length > MAX_CODE_LENGTH ? fail('too-long') : ok(code);
}

export function parseListCode(code: string): Result<SharedList, ListLinkFault> {
  const unpacked = unpackText(code, MAX_LIST_BYTES);
  if (!unpacked.ok) return fail({ code: unpacked.error });
  const [name = '', ...lines] = unpacked.value.text.split('\n');
  const entries = lines.map((line, place) => {
    const [text = '', definition] = line.split('\t');
    return { line: place + 1, text, definition };
  });
  const reading = finish({ entries, how: [], skipped: [] });
  return reading.ok
    ? ok({ name, words: reading.value.words })
    : fail({ code: 'unusable', reason: reading.error });
}

// A challenge hides its word from a glance, and no more: the page has to be able to read it.

import { type Random, seededRandom } from '../random';
import { fail, type Result } from '../result';
import { fromLinkCode, type LinkFault, toLinkCode } from '../storage/link-code';
import { parseWord } from '../words/word';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** So that the same word makes a new challenge each time. */
const SALT_BYTES = 3;
/** Words are padded to a multiple of this, since Wordle's length is a secret too. */
const BLOCK_BYTES = 18;
const SPACE = 0x20;

export function toChallenge(word: string, random: Random): string {
  const bytes = new TextEncoder().encode(word);
  const padded = new Uint8Array(Math.ceil(bytes.length / BLOCK_BYTES) * BLOCK_BYTES).fill(SPACE);
  padded.set(bytes);
  const salt = Uint8Array.from({ length: SALT_BYTES }, () => random() * 256);
  return toLinkCode(Uint8Array.of(...salt, ...scramble(padded, salt)));
}

export function parseChallenge(code: string): Result<string, LinkFault> {
  const content = fromLinkCode(code);
  if (!content.ok) return content;
  const { bytes } = content.value;
  const padded = scramble(bytes.subarray(SALT_BYTES), bytes.subarray(0, SALT_BYTES));
  const word = parseWord(new TextDecoder().decode(padded));
  return word.ok ? word : fail('broken');
}

/** Doing it twice gives the bytes back. */
function scramble(bytes: Uint8Array, salt: Uint8Array): Uint8Array {
  const random = seededRandom(salt.join());
  return bytes.map((byte) => byte ^ (random() * 256));
}

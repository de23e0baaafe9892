// A challenge hides its word from a glance, and no more: the page has to be able to read it.

import { type Random, seededRandom } from '../random';
import { fail, ok, type Result } from '../result';
import { fromLinkCode, type LinkFault, toLinkCode } from '../formats/link-code';
import { charactersOf, isLetter, type Language, lowerCaseOf, MAX_LETTERS } from '../words/letters';
import { parseWord, tidyWritten } from '../words/word';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** So that the same word makes a new challenge each time. */
const SALT_BYTES = 3;
/** Words are padded to a multiple of this, since Wordle's length is a secret too. */
const BLOCK_BYTES = 18;
const SPACE = 0x20;
/** Version 1 holds the word. Version 2 holds a language, a tab, and the word with its capitals. */
const VERSION = 2;
const LANGUAGE_TAG = /^[a-z]{2,3}(?:-[a-z\d]{1,8})*$/i;

export interface Challenge {
  readonly word: string;
  readonly written?: string | undefined;
  readonly language: string | null;
}

export function toChallenge(written: string, random: Random, language?: Language): string {
  const bytes = new TextEncoder().encode(`${language ?? ''}\t${written}`);
  const padded = new Uint8Array(Math.ceil(bytes.length / BLOCK_BYTES) * BLOCK_BYTES).fill(SPACE);
  padded.set(bytes);
  const salt = Uint8Array.from({ length: SALT_BYTES }, () => random() * 256);
  return toLinkCode(Uint8Array.of(...salt, ...scramble(padded, salt)), VERSION);
}

export function parseChallenge(code: string): Result<Challenge, LinkFault> {
  const link = fromLinkCode(code, VERSION);
  if (!link.ok) return link;
  const { version, bytes } = link.value;
  const padded = scramble(bytes.subarray(SALT_BYTES), bytes.subarray(0, SALT_BYTES));
  const content = new TextDecoder().decode(padded);
  const [tag = '', text = ''] = version === 1 ? ['', content] : content.split('\t');
  if (tag !== '' && !LANGUAGE_TAG.test(tag)) return fail('broken');
  const challenge = challengeOf(text, tag || null);
  return challenge ? ok(challenge) : fail('broken');
}

function challengeOf(text: string, language: string | null): Challenge | undefined {
  const [parsed, written] = [parseWord(text, language), tidyWritten(text)];
  // A version 1 link counts a Korean syllable as one letter, so it may hold a longer phrase.
  const fits =
    !parsed.ok &&
    parsed.error.code === 'too-long' &&
    charactersOf(written).filter(isLetter).length <= MAX_LETTERS;
  if (!parsed.ok && !fits) return undefined;
  const word = lowerCaseOf(written, language);
  return { word, ...(written !== word && { written }), language };
}

/** Doing it twice gives the bytes back. */
function scramble(bytes: Uint8Array, salt: Uint8Array): Uint8Array {
  const random = seededRandom(salt.join());
  return bytes.map((byte) => byte ^ (random() * 256));
}

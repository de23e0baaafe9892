// Tests the letters of 32 words in one step, for long lists. Only the blocks that hold a letter are
// stored for it, so the index grows with a list's text and not with its alphabet.

import { BLOCK_SIZE, blocksFor, fullSet, lowestOf } from './bit-set';

/** Pairs of a block's number and its bits, in the order of the numbers. */
type Postings = Int32Array;
const NO_POSTINGS: Postings = new Int32Array();

const MASK_SIZE = 32;

export interface LetterIndex {
  readonly size: number;
  /** The letters in each of its words. */
  readonly length: number;
  /** By letter, the words that have it. */
  readonly anywhere: ReadonlyMap<string, Postings>;
  /** The same for each place in a word. A place's blocks are numbered on from the one before. */
  readonly placed: ReadonlyMap<string, Postings>;
  /** A bit for each of the first 32 letters that occur, which in most languages is all of them. */
  readonly bits: ReadonlyMap<string, number>;
  /** For each word, the bits of its letters. */
  readonly masks: Int32Array;
}

/** The keys all have `length` letters. */
export function indexLetters(keys: readonly string[], length: number): LetterIndex {
  const blocks = blocksFor(keys.length);
  const spelled = keys.map((key) => (key.length === length ? key : [...key]));
  const anywhere = new Map<string, number[]>();
  const placed = new Map<string, number[]>();
  spelled.forEach((letters, word) => {
    for (const letter of letters) post(anywhere, letter, word);
  });
  for (let place = 0; place < length; place++) {
    const first = place * blocks * BLOCK_SIZE;
    spelled.forEach((letters, word) => post(placed, letters[place] ?? '', first + word));
  }
  const bits = new Map(
    [...anywhere.keys()].slice(0, MASK_SIZE).map((letter, at) => [letter, 1 << at]),
  );
  const masks = new Int32Array(keys.length);
  spelled.forEach((letters, word) => {
    for (const letter of letters) masks[word] = (masks[word] ?? 0) | (bits.get(letter) ?? 0);
  });
  return {
    size: keys.length,
    length,
    anywhere: packed(anywhere),
    placed: packed(placed),
    bits,
    masks,
  };
}

function post(lists: Map<string, number[]>, letter: string, member: number): void {
  const block = Math.floor(member / BLOCK_SIZE);
  const bit = 1 << (member % BLOCK_SIZE);
  const list = lists.get(letter);
  if (!list) lists.set(letter, [block, bit]);
  else if (list[list.length - 2] === block) list.push((list.pop() ?? 0) | bit);
  else list.push(block, bit);
}

function packed(lists: ReadonlyMap<string, number[]>): Map<string, Postings> {
  return new Map([...lists].map(([letter, list]) => [letter, new Int32Array(list)]));
}

/** Each is a text of different letters. */
export interface LetterRules {
  readonly contains: string;
  readonly without: string;
  readonly only: string | undefined;
}

/** Takes the words that break a rule out of the set. */
export function applyLetterRules(
  index: LetterIndex,
  words: Int32Array,
  { contains, without, only }: LetterRules,
): void {
  for (const letter of contains) {
    if (!keep(words, index.anywhere.get(letter), 0)) return;
  }
  for (const letter of without) remove(words, index.anywhere.get(letter));
  if (only !== undefined) keepMadeOf(only, index, words);
}

/** One look at each word's mask is quicker than taking out every other letter of the alphabet. */
function keepMadeOf(only: string, { anywhere, bits, masks }: LetterIndex, words: Int32Array): void {
  let others = -1;
  for (const letter of only) others &= ~(bits.get(letter) ?? 0);
  for (let block = 0; block < words.length; block++) {
    let kept = 0;
    for (let left = words[block] ?? 0; left !== 0; left &= left - 1) {
      if (((masks[lowestOf(block, left)] ?? 0) & others) === 0) kept |= left & -left;
    }
    words[block] = kept;
  }
  if (anywhere.size === bits.size) return;
  for (const [letter, postings] of anywhere) {
    if (!bits.has(letter) && !only.includes(letter)) remove(words, postings);
  }
}

/**
 * The words that fit a pattern, which is read once. There is a set for each number of letters that
 * the stars so far can have taken: the words that fit up to here, if they took that many.
 */
export function wordsFitting({ size, length, placed }: LetterIndex, pattern: string): Int32Array {
  const blocks = blocksFor(size);
  const places = [...pattern.replaceAll('*', '')];
  const spare = length - places.length;
  if (spare < 0 || places.some((letter) => letter !== '?' && !placed.has(letter))) {
    return new Int32Array(blocks);
  }
  const sets = new Int32Array((spare + 1) * blocks);
  sets.set(fullSet(size));
  let place = 0;
  for (const wanted of pattern) {
    if (wanted === '*') {
      for (let at = blocks; at < sets.length; at++) {
        sets[at] = (sets[at] ?? 0) | (sets[at - blocks] ?? 0);
      }
    } else {
      if (wanted !== '?') keep(sets, placed.get(wanted), place * blocks);
      place++;
    }
  }
  return sets.slice(spare * blocks);
}

/** Keeps the words that are in the postings from block number `first` on, and says if any is left. */
function keep(words: Int32Array, postings = NO_POSTINGS, first: number): boolean {
  let left = 0;
  let at = 0;
  while (at < postings.length && (postings[at] ?? 0) < first) at += 2;
  for (let block = 0; block < words.length; block++) {
    const isPosted = at < postings.length && postings[at] === first + block;
    left |= words[block] = isPosted ? (words[block] ?? 0) & (postings[at + 1] ?? 0) : 0;
    if (isPosted) at += 2;
  }
  return left !== 0;
}

function remove(words: Int32Array, postings = NO_POSTINGS): void {
  for (let at = 0; at < postings.length; at += 2) {
    const block = postings[at] ?? 0;
    words[block] = (words[block] ?? 0) & ~(postings[at + 1] ?? 0);
  }
}

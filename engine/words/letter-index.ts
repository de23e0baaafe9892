// Tests the letters of 32 words in one step, for a server's long lists. A set of words is a run of
// blocks, with a bit for each word. Only the blocks that hold a letter are stored for it, so the
// index grows with a list's text and not with its alphabet.

import type { WordFilter } from './filter';

export const BLOCK_SIZE = 32;

/** Pairs of a block's number and its bits. */
type Postings = Int32Array;
const NO_POSTINGS: Postings = new Int32Array();

export interface LetterIndex {
  readonly size: number;
  /** The letters in each of its words. */
  readonly length: number;
  /** By letter, the words that have it. */
  readonly anywhere: ReadonlyMap<string, Postings>;
  /** The same for each place in a word. A place's blocks are numbered on from the one before. */
  readonly placed: ReadonlyMap<string, Postings>;
}

/** The keys all have `length` letters. */
export function indexLetters(keys: readonly string[], length: number): LetterIndex {
  const blocks = Math.ceil(keys.length / BLOCK_SIZE);
  const spelled = keys.map((key) => (key.length === length ? key : [...key]));
  const anywhere = new Map<string, number[]>();
  const placed = new Map<string, number[]>();
  for (let block = 0; block < blocks; block++) {
    const words = spelled.slice(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE);
    for (let place = 0; place < length; place++) {
      words.forEach((letters, bit) => {
        const letter = letters[place] ?? '';
        post(anywhere, letter, block, bit);
        post(placed, letter, place * blocks + block, bit);
      });
    }
  }
  return { size: keys.length, length, anywhere: packed(anywhere), placed: packed(placed) };
}

function post(lists: Map<string, number[]>, letter: string, block: number, bit: number): void {
  const list = lists.get(letter);
  if (!list) lists.set(letter, [block, 1 << bit]);
  else if (list.at(-2) === block) list.push((list.pop() ?? 0) | (1 << bit));
  else list.push(block, 1 << bit);
}

function packed(lists: ReadonlyMap<string, number[]>): Map<string, Postings> {
  return new Map([...lists].map(([letter, list]) => [letter, new Int32Array(list)]));
}

/** Those of the words that pass a filter's `contains` and `without`. */
export function withLetters(
  { length, anywhere }: LetterIndex,
  words: Int32Array,
  { contains = '', without = '' }: WordFilter,
): Int32Array {
  if (new Set(contains).size > length) return new Int32Array(words.length);
  let kept: Int32Array = words.slice();
  for (const letter of contains) kept = within(kept, anywhere.get(letter), 0);
  for (const letter of without) remove(kept, anywhere.get(letter));
  return kept;
}

/**
 * The words that fit a pattern, which is read once. There is a set for each number of letters that
 * the stars so far can have taken: the words that fit up to here, if they took that many.
 */
export function wordsFitting({ size, length, placed }: LetterIndex, pattern: string): Int32Array {
  const blocks = Math.ceil(size / BLOCK_SIZE);
  const places = [...pattern.replaceAll('*', '')];
  const spare = length - places.length;
  if (spare < 0 || places.some((letter) => letter !== '?' && !placed.has(letter))) {
    return new Int32Array(blocks);
  }
  let sets: Int32Array = new Int32Array((spare + 1) * blocks).fill(-1, 0, blocks);
  sets[blocks - 1] = -1 >>> (blocks * BLOCK_SIZE - size);
  let place = 0;
  for (const wanted of pattern) {
    if (wanted === '*') {
      for (let at = blocks; at < sets.length; at++) {
        sets[at] = (sets[at] ?? 0) | (sets[at - blocks] ?? 0);
      }
    } else {
      if (wanted !== '?') sets = within(sets, placed.get(wanted), place * blocks);
      place++;
    }
  }
  return sets.slice(spare * blocks);
}

/** Those of the words that are also in the postings, from the block numbered `first` on. */
function within(words: Int32Array, postings = NO_POSTINGS, first: number): Int32Array {
  const kept = new Int32Array(words.length);
  for (let at = 0; at < postings.length; at += 2) {
    const block = (postings[at] ?? 0) - first;
    if (block >= 0 && block < kept.length) {
      kept[block] = (words[block] ?? 0) & (postings[at + 1] ?? 0);
    }
  }
  return kept;
}

function remove(words: Int32Array, postings = NO_POSTINGS): void {
  for (let at = 0; at < postings.length; at += 2) {
    const block = postings[at] ?? 0;
    words[block] = (words[block] ?? 0) & ~(postings[at + 1] ?? 0);
  }
}

// A set of a group's words is a run of 32-bit blocks, with a bit for each word.

import { countBits } from '../bits';
import type { Run } from '../words/pick';

export const BLOCK_SIZE = 32;

export function blocksFor(size: number): number {
  return Math.ceil(size / BLOCK_SIZE);
}

export function fullSet(size: number): Int32Array {
  const set = new Int32Array(blocksFor(size)).fill(-1);
  set[set.length - 1] = -1 >>> (set.length * BLOCK_SIZE - size);
  return set;
}

export function include(set: Int32Array, member: number): void {
  set[member >> 5] = (set[member >> 5] ?? 0) | (1 << member);
}

export function exclude(set: Int32Array, member: number): void {
  set[member >> 5] = (set[member >> 5] ?? 0) & ~(1 << member);
}

export function intersect(set: Int32Array, other: Int32Array): void {
  for (let block = 0; block < set.length; block++) {
    set[block] = (set[block] ?? 0) & (other[block] ?? 0);
  }
}

export function forEachMember(set: Int32Array, visit: (member: number) => void): void {
  for (let block = 0; block < set.length; block++) {
    for (let bits = set[block] ?? 0; bits !== 0; bits &= bits - 1) visit(lowestOf(block, bits));
  }
}

/** Finds a member by counting, since a list of them all would cost as much as a scan. */
export function membersOf<W>(set: Int32Array, group: readonly W[]): Run<W> {
  let length = 0;
  const before = new Int32Array(set.length);
  for (let block = 0; block < set.length; block++) {
    before[block] = length;
    length += countBits(set[block] ?? 0);
  }
  const firstStep = 1 << Math.log2(before.length);
  return {
    length,
    at(position) {
      let block = 0;
      for (let step = firstStep; step > 0; step >>= 1) {
        if (block + step < before.length && (before[block + step] ?? 0) <= position) block += step;
      }
      let bits = set[block] ?? 0;
      for (let passed = before[block] ?? 0; passed < position; passed++) bits &= bits - 1;
      return group[lowestOf(block, bits)];
    },
  };
}

/** The first member among these bits of a block. */
export function lowestOf(block: number, bits: number): number {
  return block * BLOCK_SIZE + 31 - Math.clz32(bits & -bits);
}

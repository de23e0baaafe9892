/** Gives a number in [0, 1), as `Math.random` does. */
export type Random = () => number;

/** Gives a whole number from 0 up to, but not including, `size`, as `crypto.randomInt` does. */
export type RandomInt = (size: number) => number;

export function randomIntFrom(random: Random): RandomInt {
  return (size) => Math.floor(random() * size);
}

const GOLDEN_RATIO = 0x9e3779b9;

/**
 * The same numbers for the same text on every machine. Seeded API replies depend on this
 * sequence, so it must not change. It is not fit for secrets.
 */
export function seededRandom(seed: string): Random {
  let counter = 1;
  let key = 2;
  for (let index = 0; index < seed.length; index++) {
    counter = scramble(counter ^ seed.charCodeAt(index));
    key = scramble(key + counter);
  }
  return () => {
    counter = (counter + GOLDEN_RATIO) | 0;
    return (scramble(scramble(counter) ^ key) >>> 0) / 2 ** 32;
  };
}

/** Spreads every bit of the input over the output, with MurmurHash3's constants. */
function scramble(input: number): number {
  const once = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function randomItem<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

/** Up to `count` different numbers below `size`: a shuffle that only records what it moved. */
export function sampleIndexes(size: number, count: number, randomInt: RandomInt): number[] {
  const moved = new Map<number, number>();
  const sample: number[] = [];
  for (let drawn = 0; drawn < Math.min(count, size); drawn++) {
    const slot = drawn + randomInt(size - drawn);
    sample.push(moved.get(slot) ?? slot);
    moved.set(slot, moved.get(drawn) ?? drawn);
  }
  return sample;
}

/** Up to `count` of the items, in random order. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  return sampleIndexes(items.length, count, randomIntFrom(random)).map(
    (index) => items[index] as T,
  );
}

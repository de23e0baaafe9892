import type { RandomInt } from '@engine/random';

const RANGE = 2 ** 32;

/** Filled many numbers at a time, since a call for each would be most of a draw's time. */
const numbers = new Uint32Array(1024);
let used = numbers.length;

/** As Node's `crypto.randomInt`, which a browser lacks. */
export const secureRandomInt: RandomInt = (size) => {
  for (;;) {
    if (used === numbers.length) {
      crypto.getRandomValues(numbers);
      used = 0;
    }
    const number = numbers[used++] ?? 0;
    // The few numbers past the last whole multiple of the size would favour the first words.
    if (number < RANGE - (RANGE % size)) return number % size;
  }
};

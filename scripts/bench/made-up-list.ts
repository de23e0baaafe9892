import { seededRandom } from '@engine/random';

/** The text of a list of different made-up words, of 4 to 12 letters. */
export function madeUpList(size: number): string {
  const random = seededRandom('bench');
  const letter = (): string => String.fromCharCode(97 + Math.floor(random() * 26));
  const words = new Set<string>();
  while (words.size < size) {
    words.add(Array.from({ length: 4 + Math.floor(random() * 9) }, letter).join(''));
  }
  return `${[...words].join('\n')}\n`;
}

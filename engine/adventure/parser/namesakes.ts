// Things that share a name are told apart by number, as in `take key 2`.

import type { Thing } from '../world/story';
import { namesOf } from './lexicon';
import { isOwnName, significant } from './names';
import type { Words } from './words';

function namesakesOf(thing: Thing, atHand: readonly Thing[]): Thing[] {
  return atHand.filter((one) => isOwnName(namesOf(thing)[0] ?? [], one));
}

/** A name that means this thing alone, among those at hand. */
export function soleNameOf(thing: Thing, atHand: readonly Thing[]): string {
  const alike = namesakesOf(thing, atHand);
  return alike.length > 1 ? `${thing.name} (${alike.indexOf(thing) + 1})` : thing.name;
}

/** The words without such numbers, and the things that the numbers pick. */
export function withoutNumbers(
  words: Words,
  atHand: readonly Thing[],
): { words: Words; chosen: string[] } {
  const picks = words.map((word, at) => {
    if (!/^\d+$/.test(word)) return undefined;
    const before = significant(words.slice(0, at));
    return before
      .map((_, start) => atHand.filter((one) => isOwnName(before.slice(start), one)))
      .find((alike) => alike.length > 1)?.[Number(word) - 1];
  });
  return {
    words: words.filter((_, at) => !picks[at]),
    chosen: picks.flatMap((thing) => thing?.id ?? []),
  };
}

// Turns of phrase that the grammar has no place for, rewritten into ones that it has.

import type { Lexicon } from './lexicon';
import { isKnown } from './typos';
import { COMPASS, type Words } from './words';

const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:go ahead|try) and\b/g, ''],
  [/\b(?:back )?(?:the way|(?:to )?where) i (?:came(?: from)?|was)\b/g, 'back'],
  [/\b(?:show|tell) me (?=what|where)/g, ''],
  [/\b(all|everything) (?:that )?(?:im carrying|i am carrying|i have|i can(?: see)?)\b/g, '$1'],
  [/\b(?:put|add|stick) (.+?) (?:in|into|to) (?:my )?(?:pockets?|inventory)\b/g, 'take $1'],
  [/\bput (\S+(?: \S+)?) back(?= (?:and|then|,)|$)/g, 'drop $1'],
  [/\b(?:grab|take|get) hold of\b/g, 'take'],
  [/\baround me\b/g, 'around'],
  [/^(?:give me|i want|i need|id like|i would like) (?=the |that )/g, 'take '],
  [/\b(?:next to|beside)\b/g, 'near'],
  [/(?<=\w \w+)(?<!\bthe) first(?= (?:and|then|,)|$)/g, ''],
  [/^what$/g, 'help'],
  [/\bkeep (?:go|walk|head|move)\b|\bcarry on\b/g, 'continue'],
];

/** A row of moves such as `w w n`. Two different letters are more likely a diagonal. */
const ROUTE = /^(?:([nesw]) \1|[nesw](?: [nesw]){2,})$/;

/** Forms in -ing that tell how things stand, and order nothing. */
const STATIVE = /^(?:carrying|holding) |^going to$/;

export function withoutIdioms(words: Words, lexicon: Lexicon): string {
  const plain = words
    .map((word, at) =>
      STATIVE.test(`${word} ${words[at + 1]}`) ? word : inPlainForm(word, lexicon),
    )
    // In `try opening it`, the second verb is the one that counts.
    .filter((word, at, all) => word !== 'try' || all[at + 1] === words[at + 1])
    .join(' ');
  const text = IDIOMS.reduce((sofar, [idiom, meaning]) => sofar.replace(idiom, meaning), plain);
  return ROUTE.test(text) ? text.replaceAll(' ', ' then ') : text;
}

/** `opening` is `open`, and `gowest` is `go west`. */
function inPlainForm(word: string, lexicon: Lexicon): string {
  if (isKnown(word, lexicon)) return word;
  if (word.startsWith('go') && word.length > 5 && COMPASS.has(word.slice(2))) {
    return `go ${word.slice(2)}`;
  }
  const stem = word.slice(0, -3);
  const stems =
    word.endsWith('ing') && stem.length > 1 ? [stem, `${stem}e`, stem.slice(0, -1)] : [];
  return stems.find((verb) => verb.length > 1 && lexicon.verbs.has(verb)) ?? word;
}

// A code stands out by its digits, so the words around it can be read more loosely than a word's.

import { called } from '../parser/names';
import type { Scene } from '../parser/scene';
import { isKnown } from '../parser/typos';
import { INSTRUMENTAL, NUMBERS, table, type Words } from '../parser/words';
import { codeKeyOf, describeCodeLength, opensTo, type ShutLock } from '../world/locks';
import { IS_SAYING, namesThing, type Reading, SAYING, USING } from './lock-reading';

const ENTERING = `${SAYING}|u|use|enter|dial|try|input|write|key|punch|press|push|tap|put|set|turn|open|unlock`;
/** What may come before a code, in any order, as may the name of a thing at hand. */
const LEADING = new Set([
  ...ENTERING.split('|'),
  ...table(`the my code passcode password pin number numbers digits combination lock padlock keypad
    door safe in into on to with using is it its must might could be i think bet reckon believe maybe
    perhaps how what about please`),
]);
const TRAILING =
  /^(?:|please|in|(?:on|onto|in|into|to|at|for|with)(?: (?!then\b|and\b)[\p{L}\d]+)+)$/u;
const CHAINED = new RegExp(
  `(?:,|\\band\\b)\\s*(?=(?:${ENTERING}) (?:in )?(?:the )?(?:code )?[a-z]*-?\\d)|` +
    '(?<!\\d\\s*)(?:,|\\band\\b)\\s*(?=\\d[\\d -]*(?:$|[.,;!]|and\\b|then\\b))',
  'gi',
);

/** Makes a clause of each code in a chain. */
export function withCodesApart(line: string): string {
  return line.replace(CHAINED, ' then ');
}

/** The code that the words offer, right or wrong, if that is all that they do. */
export function codeIn(
  words: Words,
  { isCommand }: Reading,
  lock: ShutLock,
  scene: Scene,
): string | undefined {
  const offers = offersIn(withoutSeparators(words), scene).filter(({ lead, code }) => {
    if (IS_SAYING.test(lead[0] ?? '')) return true;
    // Hints spell the answer as `u CODE`, so that must open the lock whatever else it names.
    if (USING.includes(lead.join()) && opensTo(lock, keyIn(code))) return true;
    // The parser would read `open the door with 1984` as a mere try at the door.
    const isTool = INSTRUMENTAL.has(lead.at(-1) ?? '');
    return (isTool || !isCommand) && called(code, scene.atHand).length === 0;
  });
  const offer =
    offers.find(({ code }) => opensTo(lock, keyIn(code)) || opensTo(lock, code.join(''))) ??
    offers.find(({ lead, code }) => looksLikeCode(code, lead.length > 0, scene));
  if (!offer) return undefined;
  return opensTo(lock, offer.code.join('')) ? lock.word : keyIn(offer.code);
}

interface Offer {
  readonly lead: Words;
  readonly code: Words;
}

/** Each way to read the words as a lead-in, a code and where it goes. The longest lead is first. */
function offersIn(words: Words, scene: Scene): Offer[] {
  const offers: Offer[] = [];
  for (const [start, word] of words.entries()) {
    for (let end = start + 1; end <= words.length; end++) {
      if (/^(?:[.,;!?]|then|and)$/.test(words[end - 1] ?? '')) break;
      if (!TRAILING.test(words.slice(end).join(' '))) continue;
      offers.unshift({ lead: words.slice(0, start), code: words.slice(start, end) });
    }
    if (isDigits(word) || !(LEADING.has(word) || namesThing(word, scene))) break;
  }
  return offers;
}

/** `1, 9, 8 and 4` is one code, but the comma of `1984, north` ends it. */
function withoutSeparators(words: Words): Words {
  return words.filter(
    (word, at) =>
      !(/^(?:[.,]|and|minus)$/.test(word) && isDigits(words[at - 1]) && isDigits(words[at + 1])),
  );
}

function asDigit(word: string): string {
  const digit = NUMBERS.indexOf(word);
  return digit < 0 ? word : String(digit);
}

function isDigits(word = ''): boolean {
  return /\d/.test(asDigit(word));
}

function keyIn(code: Words): string {
  return codeKeyOf(code.map(asDigit).join(''));
}

/** By itself, `w 30` is a move that failed. After `type`, it is a code. */
function looksLikeCode(code: Words, hasLead: boolean, { lexicon }: Scene): boolean {
  const isLetters = (word: string): boolean =>
    (word.length === 1 && (hasLead || word === 'a')) ||
    (word.length <= 3 && !isKnown(word, lexicon));
  return code.some(isDigits) && code.every((word) => isDigits(word) || isLetters(word));
}

/** It tells nothing of the characters, since a few such clues would give any code away. */
export function codeRefusalOf(guess: string, lock: ShutLock): string | undefined {
  if (opensTo(lock, guess)) return undefined;
  const key = codeKeyOf(guess);
  if (!key) return 'The lock wants a code, as in “type CODE”.';
  const isRightLength = [...key].length === [...lock.word].length;
  return `“${key}” is not the code${isRightLength ? '' : `, which has ${describeCodeLength(lock)}`}.`;
}

// Whether a voice alone could have meant what the pupil typed. It has to be a word, one of the list
// or a known homophone, since most misspellings sound right too.

import { baseLanguage, keyOf, lowerCaseOf } from '../../words/letters';
import { align } from './answer';
import { COMMON_HOMOPHONES } from './common-homophones';

type Rule = readonly [spelling: RegExp, sound: string];

/** Rough, and generous: they only compare two words of one list. */
const SOUND_RULES: Readonly<Record<string, readonly Rule[] | undefined>> = {
  es: [
    [/(?<!c)h/g, ''],
    [/v/g, 'b'],
    [/ll/g, 'y'],
    [/z|c(?=[ei])/g, 's'],
    [/g(?=[ei])/g, 'j'],
  ],
  de: [
    [/ä/g, 'e'],
    [/[ae][iy]/g, 'ei'],
    [/(?<=[aeiouöü])h|(?<=i)eh?|(?<=t)h/g, ''],
    [/v|ph/g, 'f'],
    [/d(?=t|\b)/g, 't'],
    [/g\b|ck/g, 'k'],
    [/b\b/g, 'p'],
  ],
  fr: [
    [/(?<=\b(?:il|elle)s [^]+)ent\b/g, 'e'],
    [/ph/g, 'f'],
    [/(?<!c)h/g, ''],
    [/c(?=[eiy])/g, 's'],
    [/qu?|c(?!h)/g, 'k'],
    [/e?au/g, 'o'],
    [/y/g, 'i'],
    [/[ae]?i[mn](?![aeioumn])/g, 'in'],
    [/[ae][mn](?![aeioumn])/g, 'an'],
    [/om(?![aeioumn])/g, 'on'],
    [/[ae]i|(?<=\w{3})e[rz]\b/g, 'e'],
    [/(?<=\w)[dgpstx]+\b/g, ''],
    [/(?<=\w\w)e+\b/g, ''],
  ],
};
/** In a longer phrase, the other words say which one is meant. */
const MAX_WORDS = 2;
/** With no rules for its sounds, a word of the list that is this near gets the benefit of the doubt. */
const MAX_DIFFERENCES = 2;

/** Both are written out, and differ. `isListed` says that the list has the typed word too. */
export function soundsAlike(
  typed: string,
  asked: string,
  language: string,
  isListed: boolean,
): boolean {
  const base = baseLanguage(language);
  const [ours, theirs] = [wordsIn(typed, language), wordsIn(asked, language)];
  const groups = (COMMON_HOMOPHONES[base] ?? []).map((group) => group.split(' '));
  const areHomophones = (one: string, other = ''): boolean =>
    groups.some((group) => has(group, one, isListed) && has(group, other, true));
  const isKnown =
    ours.length === theirs.length &&
    (isListed || ours.length <= MAX_WORDS) &&
    ours.every((word, at) => word === theirs[at] || areHomophones(word, theirs[at]));
  if (isKnown || !isListed) return isKnown;
  if (keyOf(typed, language) === keyOf(asked, language)) return true;
  if (base === 'en') return false;

  const rules = SOUND_RULES[base];
  if (rules) return soundOf(ours, rules, base) === soundOf(theirs, rules, base);
  // An ideograph says nothing of its sound.
  if (/\p{sc=Han}/u.test(typed + asked)) return true;
  const differences = align(typed, asked, language).filter(({ kind }) => kind !== 'same');
  return differences.length <= MAX_DIFFERENCES;
}

function wordsIn(text: string, language: string): string[] {
  return lowerCaseOf(text, language).match(/[\p{L}\p{M}']+/gu) ?? [];
}

function has(group: readonly string[], word: string, mayBeRare: boolean): boolean {
  return group.includes(word) || (mayBeRare && group.includes(`${word}?`));
}

function soundOf(words: readonly string[], rules: readonly Rule[], language: string): string {
  const letters = words.map((word) => keyOf(word.replaceAll('ç', 's'), language)).join(' ');
  const sounds = rules.reduce((text, [spelling, sound]) => text.replace(spelling, sound), letters);
  return sounds.replaceAll(' ', '').replace(/(.)\1/g, '$1');
}

// What a story's prose says that a player may type back. Only plain patterns are read, so a text
// that doesn't fit them just lends no words.

import type { Exit, Use } from '../world/story';
import { COMPASS, GRAMMAR_WORDS, QUESTION_WORDS, table, type Words, wordsOf } from './words';

const EMPTY_WORDS = table('you has have had be been were as so than which they he she');

/** How many words from a direction still tell of it. */
const REACH = 7;

const NARRATED_ACTION =
  /\b(?:you|and) (\w+(?: (?:out|up|off))?) (?:the|her|his|your) (?=(\w+(?: (?!the\b)\w+)?))/g;

interface NarratedAction {
  readonly verb: string;
  readonly object: Words;
}

export function sentencesIn(text: string): string[] {
  return text.split(/(?<=[.!?]["”’]?)\s+/);
}

/** The words that could name something. */
export function contentOf(words: Words): Words {
  const isEmpty = (word: string): boolean =>
    GRAMMAR_WORDS.has(word) || QUESTION_WORDS.has(word) || EMPTY_WORDS.includes(word);
  return words.filter((word) => /[^.,;!?]/.test(word) && !isEmpty(word));
}

/** `glint` is among the words of “Something glints”. */
export function isAmong(word: string, words: Words): boolean {
  const stemOf = (one: string): string => one.replace(/(?<=\w{3})(?:s|ing)$/, '');
  return words.some((one) => stemOf(one) === stemOf(word));
}

/** What a use says that the player does: “You tip the ember…” lends `tip the ember`. */
export function narratedActions({ text }: Use): NarratedAction[] {
  const opening = wordsOf(sentencesIn(text)[0] ?? '').join(' ');
  if (!opening.startsWith('you ')) return [];
  return [...opening.matchAll(NARRATED_ACTION)].map(([, verb = '', object = '']) => ({
    verb,
    object: object.split(' '),
  }));
}

/** How an exit is taken: the `row` of “you can row east”, or of its own “You row across”. */
export function motionsIn(description: string, exit?: Exit): string[] {
  const offered = description.matchAll(
    /\b(?:can|may|could) (\w+) (?:back )?(?:north|east|south|west)/gi,
  );
  const done = /^You (\w+) (?:across|over|through|along|down|up|in|out)\b/.exec(exit?.text ?? '');
  return [...offered, done].flatMap((match) => match?.[1]?.toLowerCase() ?? []);
}

/** The words that stand by a direction, as `school` does in “The school is east, the quay south”. */
export function wordsBeside(direction: string, sentence: string): Words {
  const words = wordsOf(sentence);
  const subject = words.slice(0, words.findIndex(isHeading));
  return partsOf(words).flatMap((part) => {
    const at = part.findIndex((word) => isHeading(word) && COMPASS.get(word) === direction);
    if (at < 0) return [];
    // In “The path runs north, and south to the cove”, the path runs south too.
    const isElliptic = at === 0 || part[0] === 'another';
    return [...(isElliptic ? subject : []), ...part.slice(Math.max(0, at - REACH), at + REACH + 1)];
  });
}

/** A letter by itself is a letter in prose, as in “the silver S”. */
export function isHeading(word: string): boolean {
  return word.length > 1 && COMPASS.has(word);
}

/** Cuts at commas and conjunctions, but leaves “east, uphill” and “To the north, a cliff” whole. */
function partsOf(words: Words): Words[] {
  const parts: Words[] = [];
  for (const piece of words.join(' ').split(/[,;]|\b(?:and|or)\b/)) {
    const part = piece.match(/[^ .!?]+/g) ?? [];
    const last = parts.at(-1);
    const isAside = part.length === 1 && !part.some(isHeading);
    const isIntroduced = last?.[0] === 'to' && contentOf(last).every(isHeading);
    if (last && (isAside || isIntroduced)) parts.splice(-1, 1, [...last, ...part]);
    else parts.push(part);
  }
  return parts;
}

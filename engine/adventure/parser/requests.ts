// There is no end to the ways of asking for help or for a look around, so those are known by their
// key words. None of them changes the game, which makes a loose match safe.

import type { Lexicon } from './lexicon';
import type { Rewrites } from './rewrites';
import { COMPASS, type Words } from './words';

const ASKS =
  /^(?:what|whats|where|wheres|how|which|who|is|are|am|do i|did i|have i|any|can i|could i|may i|show|list|check|see|view|tell me|remind me|describe|explain|open|give me|i need|i want|id like|i would like|i wonder|let me (?:see|know|check)|i could use|my)\b/;

/** The first row that matches gives the command for the whole line. */
export const KEY_WORDS: Rewrites = {
  'im stumped = hint': [
    /\b(?:hints?|clues?|nudge|stuck|stumped)\b|\b(?:im|i am) (?:so )?lost\b|\bknow what to do\b|\bsupposed to (?:do|go)\b/,
    'hint',
  ],
  'list rules = help': [
    /\b(?:commands?|controls|instructions|rules|tutorial|options)\b|^how\b.*\b(?:play|works?)\b|\bknow how to play\b|\bconfused\b|\bsome help\b/,
    'help',
  ],
  'any map = map': [/\bmap\b/, 'map'],
  'my task = goal': [/\b(?:goal|objective|quest|mission|task)\b/, 'goal'],
  'any exits = exits': [/\b(?:exits|directions|ways)\b|\bwhere (?:i|we) can go\b/, 'exits'],
  'my stuff = inventory': [
    /\b(?:inventory|backpack|bag|pockets?|carrying|holding)\b|\bmy (?:stuff|things|items|gear|loot)\b|\b(?:i|ive|we) (?:have|got|own|picked up|collected|taken)(?: got| on me| with me| anything| so far)*$/,
    'inventory',
  ],
  'whats nearby = look': [
    /\b(?:around|nearby|surroundings|going on|happening)\b|^where (?:am i|are we|is this)\b|\bwhere (?:i am|we are)\b|\bhere$|\b(?:i|we) see$/,
    'look',
  ],
};

/** A statement that is a cry for help by itself. */
const PLEA =
  /\b(?:hints?|clues?|stuck|stumped|lost|confused)\b|\bknow (?:what to do|how to play)\b/;

/** In `n, say clue`, the key word is meant for a lock. */
const CHAINED_ANSWER = /^(?:u|say) \w+ [.,;] \w|[.,;] (?:u|say) \w+(?: [.,;!]|$)/;

/** The look or control that a line asks for, unless it names a thing or a direction, or has more to it. */
export function requestedCommand(words: Words, { nouns }: Lexicon): string | undefined {
  const spoken = words.filter((word) => /[^.,;!?]/.test(word));
  const text = spoken
    .join(' ')
    .replace(
      /^(?:(?:please|so|hey|well|um|and|but|wait|can you|could you) )+|(?: (?:please|again))+$/g,
      '',
    );
  const namesSomething = spoken.some(
    (word) =>
      (nouns.has(word) && word.length > 2 && word !== 'the') ||
      (COMPASS.has(word) && word.length > 1),
  );
  const declines = /\b(?:no|not|dont|never)\b/.test(text.replace(/\b(?:dont|do not) know\b/, ''));
  if (namesSomething || declines || /\b(?:then|and)\b/.test(text)) return undefined;
  if (CHAINED_ANSWER.test(words.join(' '))) return undefined;
  if (!ASKS.test(text) && !PLEA.test(text)) return undefined;
  return Object.values(KEY_WORDS).find(([pattern]) => pattern.test(text))?.[1];
}

// A story made from a word list: a chain of rooms, each locked by one word.

import { stringify } from 'yaml';
import { counted } from '../../phrases';
import type { Language } from '../../words/letters';
import { type Word, writtenOf } from '../../words/word';
import { STORY_VERSION } from '../story-file/schema';
import { definitionClue, lettersClue } from './escape-room-clues';

export const MAX_ESCAPE_WORDS = 100;
/** The rooms wind up and down in columns of this many, so that the map stays compact. */
const COLUMN = 10;
const OPPOSITE = { north: 'south', east: 'west', south: 'north' } as const;

/** Words with a definition come first. The others are given jumbled. */
export function escapeRoom(name: string, all: readonly Word[], language: Language): string {
  const words = all
    .map((word) => ({ word, clue: definitionClue(word, language) }))
    .sort((a, b) => Number(!a.clue) - Number(!b.clue))
    .slice(0, MAX_ESCAPE_WORDS);
  const idOf = (place: number): string => (place < words.length ? `room-${place + 1}` : 'outside');
  const back = (place: number): object =>
    place > 0 ? { [OPPOSITE[wayOn(place - 1)]]: idOf(place - 1) } : {};
  const rooms = words.map(({ word, clue }, place) => {
    const lock = {
      asks: 'The door wants a word.',
      opens: 'The lock clicks open.',
      word: writtenOf(word),
      clue: clue ?? lettersClue(word.word, language),
    };
    const exits = { [wayOn(place)]: { to: idOf(place + 1), lock }, ...back(place) };
    const description = `A door is ${wayOn(place)}.`;
    return [idOf(place), { name: `Room ${place + 1}`, description, exits }] as const;
  });
  const outside = { name: 'Outside', description: 'Fresh air at last.', exits: back(words.length) };
  const story = stringify({
    version: STORY_VERSION,
    language: language ?? undefined,
    title: [...`Escape from ${name}`].slice(0, 30).join(''),
    summary: 'Every door wants a word from your list.',
    intro: 'You are locked in. Each door opens to one word, so work your way out.',
    start: idOf(0),
    score: Object.fromEntries(rooms.map(([id]) => [`${id}-unlocked`, 1])),
    rooms: { ...Object.fromEntries(rooms), outside },
    things: {
      bell: {
        in: 'outside',
        kind: 'fixed',
        description: 'Ring it, and tell everyone.',
        verbs: 'ring',
        uses: [{ ends: 'free', text: 'It rings out.' }],
      },
    },
    endings: { free: { outcome: 'won', text: 'You are free.' } },
  });
  const spare = all.length - words.length;
  if (spare === 0) return story;
  return `# An escape room holds ${MAX_ESCAPE_WORDS} words at most, so this one leaves out ${counted(spare, 'word')} of your list.\n${story}`;
}

/** The direction of a room's locked door. */
function wayOn(place: number): keyof typeof OPPOSITE {
  if (place % COLUMN === COLUMN - 1) return 'east';
  return Math.floor(place / COLUMN) % 2 === 0 ? 'north' : 'south';
}

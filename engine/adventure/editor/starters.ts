import { stringify } from 'yaml';
import { isLetter, type Language, placesIn } from '../../words/letters';
import { type Word, writtenOf } from '../../words/word';
import { STORY_VERSION } from '../story-file/schema';
import { UNKNOWN_LANGUAGE } from '../world/locks';

export const EMPTY_ROOM = `version: 2
title: My story
summary: A line about it.
intro: Tell the player where they are, and what they must do.
start: hall
rooms:
  hall:
    name: Hall
    description: It is empty, so far.
    exits:
      north: yard
  yard:
    name: Yard
    description: So is this.
    exits:
      south: hall
things:
  bell:
    in: hall
    description: It looks as if it would end something.
    verbs: ring
    uses:
      - { ends: done, text: It rings. }
endings:
  done: { outcome: won, text: The end. }
`;

/** More would be a long walk. */
const MAX_ESCAPE_WORDS = 12;

/** A row of rooms, each locked by one word. A word with no definition is given jumbled. */
export function escapeRoom(name: string, all: readonly Word[], language: Language): string {
  const words = [...all]
    .sort((a, b) => Number(!a.definition) - Number(!b.definition))
    .slice(0, MAX_ESCAPE_WORDS);
  const idOf = (place: number): string => (place < words.length ? `room-${place + 1}` : 'outside');
  const back = (place: number): object => (place > 0 ? { south: idOf(place - 1) } : {});
  const rooms = words.map((word, place) => {
    const lock = {
      asks: 'The door wants a word.',
      opens: 'The lock clicks open.',
      word: writtenOf(word),
      clue: word.definition ?? `It has these letters: ${jumbled(word.word, language)}`,
    };
    const exits = { north: { to: idOf(place + 1), lock }, ...back(place) };
    return [
      idOf(place),
      { name: `Room ${place + 1}`, description: 'A door is north.', exits },
    ] as const;
  });
  const outside = { name: 'Outside', description: 'Fresh air at last.', exits: back(words.length) };
  return stringify({
    version: STORY_VERSION,
    language: language ?? undefined,
    title: [...`Escape from ${name}`].slice(0, 30).join(''),
    summary: 'Every door wants a word from your list.',
    intro: 'You are locked in. Each door opens to one word, so work your way north.',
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
}

/** The letters that the lock counts, sorted, or backwards where that would spell the word. */
function jumbled(word: string, language: Language): string {
  const letters = placesIn(word, language ?? UNKNOWN_LANGUAGE).filter(isLetter);
  const sorted = [...letters].sort();
  return (sorted.join() === letters.join() ? sorted.reverse() : sorted).join(' ');
}

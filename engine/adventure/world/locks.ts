// A word lock shuts an exit until its word is said. The words differ from game to game, so they
// belong to the state, and the story holds only the lock's prose.

import { keyOf } from '../../words/letters';
import { maskDefinition } from '../../words/mask';
import type { LockWord, State } from './state';
import { byId, type Direction, DIRECTIONS, type Lock, type Room, type Story } from './story';

export interface RoomLock extends Lock {
  /** Set for good once the lock is open. */
  readonly flag: string;
  readonly direction: Direction;
}

export interface ShutLock extends RoomLock, LockWord {
  /** The key of its word. */
  readonly word: string;
  readonly written: string;
  readonly language?: string;
}

/** For a story that names none. Under this tag, `STRASSE` is still `Straße` in capitals. */
export const UNKNOWN_LANGUAGE = 'und';

/** A search needs no real words: until they are drawn, the empty word opens each lock. */
const NOT_DRAWN: LockWord = { word: '', definition: '' };

export function lockOf({ id, exits }: Room): RoomLock | undefined {
  for (const direction of DIRECTIONS) {
    const lock = exits[direction]?.lock;
    if (lock) return { ...lock, direction, flag: `${id}-unlocked` };
  }
  return undefined;
}

export function locksOf({ rooms }: Story): RoomLock[] {
  return rooms.flatMap((room) => lockOf(room) ?? []);
}

/** The locks whose word is neither named by the author nor drawn yet. */
export function wordlessLocks(story: Story, { words }: State): RoomLock[] {
  return locksOf(story).filter(({ flag, word }) => word === undefined && !words?.[flag]);
}

export function needsLockWords(story: Story, state: State): boolean {
  return wordlessLocks(story, state).length > 0;
}

export function shutLockHere(story: Story, state: State): ShutLock | undefined {
  const lock = lockOf(byId(story.rooms, state.room));
  if (!lock || state.ending !== null || state.flags.includes(lock.flag)) return undefined;
  if (lock.word === undefined) {
    const drawn = state.words?.[lock.flag] ?? NOT_DRAWN;
    return { ...lock, ...drawn, written: drawn.word };
  }
  const { language = UNKNOWN_LANGUAGE } = story;
  const word = keyOf(lock.word, language);
  return { ...lock, word, written: lock.word, definition: lock.clue ?? '', language };
}

export function opensTo({ word, language }: ShutLock, guess: string): boolean {
  return keyOf(guess, language) === word;
}

export function describeLock(lock: ShutLock): string {
  return lock.word ? `${lock.asks}\n${describeRiddle(lock)}` : lock.asks;
}

export function describeRiddle({ written, definition, language, isTranslated }: ShutLock): string {
  const meaning = isTranslated ? definition : maskDefinition(written, definition, language);
  return `The word means: “${meaning}”\nAnswer with “say WORD” or “u WORD”. A wrong word costs nothing, and earns clues.`;
}

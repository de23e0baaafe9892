// A word lock shuts an exit until its word is said. The words differ from game to game, so they
// belong to the state, and the story holds only the lock's prose. A lock may take a code instead.

import { counted } from '../../phrases';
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
  /** What opens it: the key of its word or code. */
  readonly word: string;
  readonly written: string;
  readonly language?: string;
  readonly roomName: string;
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

/** The locks that have no code, and whose word is neither named by the author nor drawn yet. */
export function wordlessLocks(story: Story, { words }: State): RoomLock[] {
  return locksOf(story).filter(
    ({ flag, word, code }) => (word ?? code) === undefined && !words?.[flag],
  );
}

export function needsLockWords(story: Story, state: State): boolean {
  return wordlessLocks(story, state).length > 0;
}

export function shutLockHere(story: Story, state: State): ShutLock | undefined {
  const room = byId(story.rooms, state.room);
  const lock = lockOf(room);
  if (!lock || state.ending !== null || state.flags.includes(lock.flag)) return undefined;
  const shut = { ...lock, roomName: room.name, definition: lock.clue ?? '' };
  if (lock.code !== undefined) return { ...shut, word: codeKeyOf(lock.code), written: lock.code };
  if (lock.word === undefined) {
    const drawn = state.words?.[lock.flag] ?? NOT_DRAWN;
    return { ...shut, ...drawn, written: drawn.word };
  }
  const { language = UNKNOWN_LANGUAGE } = story;
  return { ...shut, word: keyOf(lock.word, language), written: lock.word, language };
}

/** Case and separators never decide a code, but a leading zero does: `a-013` gives `A013`. */
export function codeKeyOf(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Such as `4 digits`. */
export function describeCodeLength({ word }: ShutLock): string {
  return counted([...word].length, /^\d+$/.test(word) ? 'digit' : 'character');
}

export function opensTo({ word, code, language }: ShutLock, guess: string): boolean {
  return (code === undefined ? keyOf(guess, language) : codeKeyOf(guess)) === word;
}

export function describeLock(lock: ShutLock): string {
  return lock.word ? `${lock.asks}\n${describeRiddle(lock)}` : lock.asks;
}

export function describeRiddle(lock: ShutLock): string {
  const { written, definition, language, isTranslated } = lock;
  if (lock.code !== undefined) {
    const how = 'Answer with “type CODE” or “u CODE”. A wrong code costs nothing.';
    return definition ? `The clue to the code: “${definition}”\n${how}` : how;
  }
  const meaning = isTranslated ? definition : maskDefinition(written, definition, language);
  return `The word means: “${meaning}”\nAnswer with “say WORD” or “u WORD”. A wrong word costs nothing, and earns clues.`;
}

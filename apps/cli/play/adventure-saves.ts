import { existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import type { Session } from '@engine/adventure/play/session';
import {
  ADVENTURE_SAVE,
  type AdventureSave,
  restoreSession,
  toSave,
} from '@engine/adventure/play/session-save';
import type { Story } from '@engine/adventure/world/story';
import { parseJson, readVersioned, withVersion } from '@engine/formats/format';
import { MEGABYTE } from '@engine/lists/reader/limits';
import { readTextFile } from '../content/text-file';
import { codeOf, Failure } from '../terminal/failure';

const MAX_SAVE_BYTES = 20 * MEGABYTE;

const UNREADABLE = {
  corrupt: 'is not a saved game',
  newer: 'was saved by a newer Wordhoard',
};

/** It replaces nothing but a save of the same story. */
export async function saveGame(file: string, session: Session): Promise<void> {
  if (existsSync(file) && (await readSave(file)).story !== session.story) {
    throw new Failure(`${file} holds a game of another story.`);
  }
  // A write that fails half-way must leave the last save whole.
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, JSON.stringify(withVersion(ADVENTURE_SAVE, toSave(session))));
    await rename(draft, file);
  } catch (error) {
    throw new Failure(`Cannot write ${file} (${codeOf(error)}).`);
  }
}

export async function restoreGame(file: string, story: Story): Promise<Session> {
  const session = restoreSession(story, await readSave(file));
  if (!session.ok) throw new Failure(`${file} can’t be resumed. ${session.error}`);
  return session.value;
}

async function readSave(file: string): Promise<AdventureSave> {
  const save = readVersioned(ADVENTURE_SAVE, parseJson(await readTextFile(file, MAX_SAVE_BYTES)));
  if (!save.ok) throw new Failure(`${file} ${UNREADABLE[save.error]}.`);
  return save.value;
}

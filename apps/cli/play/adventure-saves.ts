// The file behind “save”, “restore” and --resume.

import { existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { DAILY_SAVE, type DailySave } from '@engine/adventure/daily/save';
import { type Counted, NO_TALLY } from '@engine/adventure/daily/tally';
import { ADVENTURE_SAVE, restoreSession, toSave } from '@engine/adventure/play/session-save';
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

/** A daily's save holds its story and its tally as well. */
type Saved = Pick<DailySave, 'session'> & { readonly daily?: DailySave };

/** It replaces nothing but a save of the same story. */
export async function saveGame(file: string, game: Counted, daily?: DailySave): Promise<void> {
  if (existsSync(file) && (await readSave(file)).session.story !== game.session.story) {
    throw new Failure(`${file} holds a game of another story.`);
  }
  const session = toSave(game.session);
  const save = daily
    ? withVersion(DAILY_SAVE, { ...daily, session, tally: game.tally })
    : withVersion(ADVENTURE_SAVE, session);
  // A write that fails half-way must leave the last save whole.
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, JSON.stringify(save));
    await rename(draft, file);
  } catch (error) {
    throw new Failure(`Cannot write ${file} (${codeOf(error)}).`);
  }
}

export async function restoreGame(file: string, story: Story, daily?: DailySave): Promise<Counted> {
  const saved = await readSave(file);
  const session = restoreSession(story, saved.session);
  if (!session.ok) throw new Failure(`${file} can’t be resumed. ${session.error}`);
  if (JSON.stringify(saved.daily?.file) !== JSON.stringify(daily?.file)) {
    throw new Failure(
      `${file} holds an earlier story for this day. Start with --resume to play it.`,
    );
  }
  return { session: session.value, tally: saved.daily?.tally ?? NO_TALLY };
}

export async function readSave(file: string): Promise<Saved> {
  const json = parseJson(await readTextFile(file, MAX_SAVE_BYTES));
  const daily = readVersioned(DAILY_SAVE, json);
  if (daily.ok) return { session: daily.value.session, daily: daily.value };
  const save = readVersioned(ADVENTURE_SAVE, json);
  if (!save.ok) throw new Failure(`${file} ${UNREADABLE[save.error]}.`);
  return { session: save.value };
}

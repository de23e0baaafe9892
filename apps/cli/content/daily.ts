import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Pieces } from '@engine/adventure/daily/pieces';
import { settingOn } from '@engine/adventure/daily/rota';
import type { StoryFile } from '@engine/adventure/story-file/schema';
import { FIRST_DAY, isDate } from '@engine/words/daily';
import { Failure } from '../terminal/failure';

/** The date that `daily` or `daily:2027-03-04` names. Undefined for any other story. */
export function dailyDateOf(world: string): string | undefined {
  const named = /^daily(?::(?<date>.*))?$/i.exec(world);
  if (!named) return undefined;
  // Swedish writes a date as YYYY-MM-DD, and this gives the player's own day.
  const date = named.groups?.['date'] ?? new Date().toLocaleDateString('sv');
  if (!isDate(date)) throw new Failure(`“${date}” is not a date. Write it as in daily:2027-03-04.`);
  if (date < FIRST_DAY) throw new Failure(`The first daily adventure is that of ${FIRST_DAY}.`);
  return date;
}

export async function readPieces(setting: string, packageFolder: string): Promise<Pieces> {
  const file = path.join(packageFolder, 'adventures', 'compiled', 'daily', `${setting}.json`);
  return JSON.parse(await readFile(file, 'utf8')) as Pieces;
}

export async function makeDaily(date: string, packageFolder: string): Promise<StoryFile> {
  // Loaded on demand, so that no other story waits for the generator.
  const { dailyStory } = await import('@engine/adventure/daily/daily-story');
  return dailyStory(date, await readPieces(settingOn(date), packageFolder));
}

import path from 'node:path';
import { BANK_FILES } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import { parseSchedule, type Schedule } from '@engine/words/daily';
import type { Schedules } from '@server/api/daily';
import { Failure } from '../terminal/failure';
import { MEGABYTE, readTextFile } from './text-file';

export async function readSchedules(packageFolder: string): Promise<Schedules> {
  const read = (game: string): Promise<Schedule> =>
    readSchedule(path.join(packageFolder, 'wordlists', BANK_FILES.schedule(DEFAULT_BANK.id, game)));
  return { twogg: await read('twogg'), wordle: await read('wordle') };
}

async function readSchedule(file: string): Promise<Schedule> {
  const schedule = parseSchedule(await readTextFile(file, MEGABYTE));
  if (!schedule.ok) throw new Failure(`${file}: ${schedule.error}`);
  return schedule.value;
}

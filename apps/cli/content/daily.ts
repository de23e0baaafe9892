import path from 'node:path';
import { parseSchedule, type Schedule } from '@engine/words/daily';
import type { Schedules } from '@server/api/daily';
import { Failure } from '../terminal/failure';
import { MEGABYTE, readTextFile } from './text-file';

export async function readSchedules(packageFolder: string): Promise<Schedules> {
  const folder = path.join(packageFolder, 'wordlists', 'daily');
  return {
    twogg: await readSchedule(path.join(folder, 'twogg.txt')),
    wordle: await readSchedule(path.join(folder, 'wordle.txt')),
  };
}

async function readSchedule(file: string): Promise<Schedule> {
  const schedule = parseSchedule(await readTextFile(file, MEGABYTE));
  if (!schedule.ok) throw new Failure(`${file}: ${schedule.error}`);
  return schedule.value;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dailyStory } from '../daily-story';
import type { Pieces } from '../pieces';
import { settingOn } from '../rota';

export function piecesOf(setting: string): Pieces {
  const file = join(__dirname, '../../../../adventures/compiled/daily', `${setting}.json`);
  return JSON.parse(readFileSync(file, 'utf8')) as Pieces;
}

export const storyOn = (date: string) => dailyStory(date, piecesOf(settingOn(date)));

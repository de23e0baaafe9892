import * as v from 'valibot';
import type { Format } from '../storage/format';
import type { WordFilter } from '../words/pick';
import { DIFFICULTIES } from '../words/word';
import type { Rules } from './game';

export const LEVELS = ['any', ...DIFFICULTIES] as const;
export type Level = (typeof LEVELS)[number];

/** One game's settings. Only what the player has chosen is stored. */
const settings = v.partial(v.object({ level: v.picklist(LEVELS) }));
export type Settings = v.InferOutput<typeof settings>;

export const SETTINGS_SAVE: Format<Settings> = { version: 1, schema: settings };

export function levelOf(rules: Rules, { level }: Settings): Level {
  return level ?? rules.firstDifficulty ?? 'any';
}

export function filterOf(rules: Rules, chosen: Settings): WordFilter {
  const level = levelOf(rules, chosen);
  return level === 'any' ? {} : { difficulty: level };
}

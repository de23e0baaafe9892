import * as z from 'zod/mini';
import type { Format } from '../storage/format';
import type { WordFilter } from '../words/pick';
import { bankOf } from '../words/bank';
import { DIFFICULTIES } from '../words/word';
import type { Rules } from './game';
import type { RoundKind } from './round';

export const LEVELS = ['any', ...DIFFICULTIES] as const;
export type Level = (typeof LEVELS)[number];

/** One game's settings. Only what the player has chosen is stored. */
const settings = z.partial(
  z.object({
    list: z.string(),
    /** For a built-in list. */
    level: z.enum(LEVELS),
    /** For every other list, which is played whole unless the player asks for a level. */
    listLevel: z.enum(LEVELS),
    evil: z.boolean(),
    // The rest are Wordle's.
    minLength: z.number(),
    maxLength: z.number(),
    assist: z.boolean(),
    colours: z.boolean(),
    realWordsOnly: z.boolean(),
  }),
);
export type Settings = z.infer<typeof settings>;

export const SETTINGS_SAVE: Format<Settings> = { version: 1, schema: settings };

export function levelOf(rules: Rules, { level, listLevel }: Settings, list: string): Level {
  return (bankOf(list) ? (level ?? rules.firstDifficulty) : listLevel) ?? 'any';
}

export function levelChoice(level: Level, list: string): Settings {
  return bankOf(list) ? { level } : { listLevel: level };
}

/** Moves the other bound along if this one would pass it. */
export function lengthChoice(
  { minLength, maxLength }: Settings,
  bound: 'minLength' | 'maxLength',
  length: number | undefined,
): Settings {
  const range = { minLength, maxLength, [bound]: length };
  const crossed = (range.minLength ?? 0) > (range.maxLength ?? Infinity);
  return crossed ? { minLength: length, maxLength: length } : range;
}

export function filterOf(rules: Rules, chosen: Settings, list: string): WordFilter {
  const level = levelOf(rules, chosen, list);
  const { minLength, maxLength } = chosen;
  return { difficulty: level === 'any' ? undefined : level, minLength, maxLength };
}

/** An evil round has no word yet, so there is nothing to colour by. */
export function hasColours({ colours = false }: Settings, kind: RoundKind | undefined): boolean {
  return colours && kind !== 'evil';
}

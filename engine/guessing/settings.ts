import * as z from 'zod/mini';
import { groupBy } from '../group';
import type { Format } from '../formats/format';
import { matcherOf, type WordFilter } from '../words/filter';
import { bankOf } from '../words/bank';
import { DIFFICULTIES, type Word } from '../words/word';
import type { Rules } from './game';
import { hasEnough, isNarrow, MIN_POOL } from './pool';
import { type RoundKind, withEasyWords } from './round';
import type { SavedFilter } from './round-save';

export const LEVELS = ['any', ...DIFFICULTIES] as const;
export type Level = (typeof LEVELS)[number];

/** What is asked of one list's words. Each list has its own, since what suits one can empty another. */
const wordChoice = z.partial(
  z.object({
    level: z.enum(LEVELS),
    topic: z.string(),
    forChildren: z.boolean(),
    minLength: z.number(),
    maxLength: z.number(),
  }),
);
export type WordChoice = z.infer<typeof wordChoice>;

/** One game's settings. Only what the player has chosen is stored. */
const settings = z.partial(
  z.object({
    list: z.string(),
    byList: z.record(z.string(), wordChoice),
    evil: z.boolean(),
    // The rest are Wordle's.
    pure: z.boolean(),
    assist: z.boolean(),
    colours: z.boolean(),
    realWordsOnly: z.boolean(),
  }),
);
export type Settings = z.infer<typeof settings>;

export const SETTINGS_SAVE: Format<Settings> = {
  version: 2,
  schema: settings,
  migrations: { 1: fromVersion1 },
};

/** Version 1 had one range of lengths, a level for the English list, and a level for all others. */
function fromVersion1(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return undefined;
  const { level, listLevel, minLength, maxLength, ...rest } = data as Record<string, unknown>;
  // It didn't name a site's default list. engine/saves/migrate.ts fills that in.
  const list = typeof rest['list'] === 'string' ? rest['list'] : '';
  const range = { minLength, maxLength };
  const byList = { [list]: { level: listLevel, ...range }, english: { level, ...range } };
  const chosen = Object.entries(byList).filter(([, choice]) => Object.values(choice).some(Boolean));
  return chosen.length > 0 ? { ...rest, byList: Object.fromEntries(chosen) } : rest;
}

/** A change names only the lists, and the parts of their choices, that it alters. */
export function withChange(before: Settings, change: Settings): Settings {
  if (!change.byList) return { ...before, ...change };
  const byList = { ...before.byList };
  for (const [list, choice] of Object.entries(change.byList))
    byList[list] = { ...byList[list], ...choice };
  return { ...before, ...change, byList };
}

export function withoutList(before: Settings, list: string): Settings {
  const others = Object.entries(before.byList ?? {}).filter(([id]) => id !== list);
  return {
    ...before,
    list: before.list === list ? undefined : before.list,
    byList: before.byList && Object.fromEntries(others),
  };
}

export function wordChoiceOf({ byList }: Settings, list: string): WordChoice {
  return byList?.[list] ?? {};
}

/** Any list but a built-in one is played whole, unless the player asks for a level. */
export function levelOf(rules: Rules, chosen: Settings, list: string): Level {
  return wordChoiceOf(chosen, list).level ?? (bankOf(list) && rules.firstDifficulty) ?? 'any';
}

export function levelChoice(level: Level, list: string): Settings {
  return { byList: { [list]: { level } } };
}

/** Moves the other bound along if this one would pass it. */
export function lengthChoice(
  { minLength, maxLength }: WordChoice,
  bound: 'minLength' | 'maxLength',
  length: number | undefined,
): WordChoice {
  const range = { minLength, maxLength, [bound]: length };
  const crossed = (range.minLength ?? 0) > (range.maxLength ?? Infinity);
  return crossed ? { minLength: length, maxLength: length } : range;
}

/** The lengths that a bound can be set to with words left to play, shortest first. */
export function lengthsOf(words: readonly Word[], list: string, filter: WordFilter): number[] {
  const anyLength = { ...filter, minLength: 0, maxLength: undefined };
  const fewest = isNarrow(list, anyLength) ? MIN_POOL : 1;
  const matching = words.filter(matcherOf(anyLength));
  return [...groupBy(matching, ({ length }) => length)]
    .flatMap(([length, group]) => (group.length >= fewest ? length : []))
    .sort((a, b) => a - b);
}

/** The topics that can be played, if need be at another difficulty or length, from a to z. */
export function topicsOf(
  words: readonly Word[],
  list: string,
  { familiarity }: WordFilter,
): string[] {
  const all = new Set(words.flatMap(({ topics = [] }) => topics));
  return [...all].filter((topic) => hasEnough(words, list, { familiarity, topic })).sort();
}

export function filterOf(rules: Rules, chosen: Settings, list: string): WordFilter {
  const level = levelOf(rules, chosen, list);
  const { topic, forChildren, minLength, maxLength } = wordChoiceOf(chosen, list);
  const filter: SavedFilter = {
    difficulty: level === 'any' ? undefined : level,
    familiarity: forChildren ? ['child'] : undefined,
    topic,
    minLength,
    maxLength,
  };
  return withEasyWords(rules, list, filter);
}

/** The help that Wordle gives. */
export interface Help {
  /** Hints, words left, and the warning about a draft. */
  readonly isOffered: boolean;
  readonly assist: boolean;
  readonly colours: boolean;
}

/** An evil round has no word yet, so there is nothing to colour by. */
export function helpOf(
  { pure = false, assist = true, colours = false }: Settings,
  kind: RoundKind | undefined,
): Help {
  return {
    isOffered: !pure,
    assist: assist && !pure,
    colours: colours && !pure && kind !== 'evil',
  };
}

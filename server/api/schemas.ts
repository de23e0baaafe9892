// What the API takes and gives. A parameter arrives as text and is piped into the schema of its
// value, so `z.toJSONSchema` describes the value. Its message completes "NAME must be …".

import { listed } from '@engine/phrases';
import { FIRST_DAY, isDate } from '@engine/words/daily';
import { GAME_IDS } from '@engine/registry/games';
import { DIFFICULTIES } from '@engine/words/word';
import * as z from 'zod';

const MAX_SEED_LENGTH = 200;
const MAX_COUNT = 1000;
export const DEFAULT_COUNT = 10;

function wholeNumber(error: string, max = Number.MAX_SAFE_INTEGER): z.ZodType<number, string> {
  return z
    .string()
    .transform((text) => (/^\d+$/.test(text.trim()) ? Number(text) : NaN))
    .pipe(z.int({ error }).min(1, { error }).max(max, { error }));
}

function letterCount(description: string): z.ZodOptional<z.ZodType<number, string>> {
  return wholeNumber('a whole number from 1 up, such as 5').optional().meta({ description });
}

function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name, string> {
  return z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(names, { error: listed(names, 'or') }));
}

export const noQuery = z.object({});

export const wordQuery = z.object({
  difficulty: oneOf(DIFFICULTIES)
    .optional()
    .meta({ description: 'How hard the word is to guess, in any letter case.' }),
  length: letterCount('The number of letters.'),
  minLength: letterCount('The fewest letters.'),
  maxLength: letterCount('The most letters.'),
  list: z.string().optional().meta({ description: 'The id of a list from /api/lists.' }),
  seed: z
    .string()
    .refine((seed) => seed.length <= MAX_SEED_LENGTH || [...seed].length <= MAX_SEED_LENGTH, {
      error: `at most ${MAX_SEED_LENGTH} characters long`,
    })
    .optional()
    .meta({ description: 'Any text. It makes the draw repeatable.', maxLength: MAX_SEED_LENGTH }),
});
export type WordQuery = z.output<typeof wordQuery>;

export const wordsQuery = z.object({
  count: wholeNumber(`a whole number from 1 to ${MAX_COUNT}`, MAX_COUNT)
    .optional()
    .meta({
      description: `How many. Left out, it is ${DEFAULT_COUNT}, or all that match if fewer.`,
    }),
  ...wordQuery.shape,
});
export type WordsQuery = z.output<typeof wordsQuery>;

export const dailyQuery = z.object({
  game: oneOf(GAME_IDS).default('wordle').meta({ description: 'Each game has its own word.' }),
  date: z
    .string()
    .trim()
    .refine(isDate, { error: `a real date written as YYYY-MM-DD, such as ${FIRST_DAY}` })
    .optional()
    .meta({ description: 'YYYY-MM-DD. Left out, it is today in UTC.', format: 'date' }),
});

export const wordReply = z
  .object({
    word: z.string(),
    length: z.int().meta({ description: 'Letters only, without spaces or punctuation.' }),
    difficulty: z.enum(DIFFICULTIES),
    definition: z.string().nullable(),
    list: z.string(),
  })
  .meta({ id: 'Word' });
export type WordReply = z.output<typeof wordReply>;

export const wordsReply = z.object({ words: z.array(wordReply) }).meta({ id: 'Words' });

export const dailyReply = wordReply
  .extend({
    game: z.enum(GAME_IDS),
    date: z.string().meta({ format: 'date' }),
    number: z.int().meta({ description: `${FIRST_DAY} is day 1.` }),
  })
  .meta({ id: 'Daily' });
export type DailyReply = z.output<typeof dailyReply>;

const listSummary = z.object({
  id: z.string(),
  name: z.string(),
  count: z.int(),
  language: z.string().nullable().meta({ description: 'A BCP 47 tag, if the language is known.' }),
});
export const listsReply = z.object({ lists: z.array(listSummary) }).meta({ id: 'Lists' });
export const listReply = listSummary.extend({ words: z.array(wordReply) }).meta({ id: 'List' });

const storySummary = z.object({ id: z.string(), title: z.string(), summary: z.string() });
export const adventuresReply = z
  .object({ adventures: z.array(storySummary) })
  .meta({ id: 'Adventures' });
export const adventureReply = storySummary.loose().meta({ id: 'Adventure' });

export const healthReply = z
  .object({ status: z.literal('ok'), version: z.string() })
  .meta({ id: 'Health' });

export const problemReply = z
  .object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() })
  .meta({ id: 'Problem' });

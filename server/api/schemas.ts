// What the API takes and gives. A parameter arrives as text and is piped into the schema of its
// value, so `z.toJSONSchema` describes the value. Its message completes "NAME must be …".

import { listed } from '@engine/phrases';
import { DIFFICULTIES } from '@engine/words/word';
import * as z from 'zod';

const MAX_SEED_LENGTH = 200;

function letterCount(description: string): z.ZodOptional<z.ZodType<number, string>> {
  const error = 'a whole number from 1 up, such as 5';
  return z
    .string()
    .transform((text) => (/^\d+$/.test(text.trim()) ? Number(text) : NaN))
    .pipe(z.int({ error }).min(1, { error }))
    .optional()
    .meta({ description });
}

export const noQuery = z.object({});

export const wordQuery = z.object({
  difficulty: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(DIFFICULTIES, { error: listed(DIFFICULTIES, 'or') }))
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

const listSummary = z.object({ id: z.string(), name: z.string(), count: z.int() });
export const listsReply = z.object({ lists: z.array(listSummary) });
export const listReply = listSummary.extend({ words: z.array(wordReply) });

const storySummary = z.object({ id: z.string(), title: z.string(), summary: z.string() });
export const adventuresReply = z.object({ adventures: z.array(storySummary) });
export const adventureReply = storySummary.loose();

export const healthReply = z.object({ status: z.literal('ok'), version: z.string() });

export const problemReply = z
  .object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() })
  .meta({ id: 'Problem' });

// What the API takes and gives. A parameter's message completes "NAME must be …".

import { oneOf, wholeNumber } from '@engine/parameters';
import { GAME_IDS } from '@engine/guessing/registry/games';
import { DEFAULT_BANK } from '@engine/words/bank';
import { FIRST_DAY, isDate } from '@engine/words/daily';
import { FILTER_PARAMETERS, FILTER_SHAPE } from '@engine/words/filter-parameters';
import { DIFFICULTIES, FAMILIARITIES, PARTS_OF_SPEECH } from '@engine/words/word';
import * as z from 'zod';

const MAX_SEED_LENGTH = 200;
const MAX_COUNT = 1000;
export const DEFAULT_COUNT = 10;

export const noQuery = z.object({});

export const lookUpQuery = z.object({
  list: z.string().optional().meta({ description: 'The id of a list from /api/lists.' }),
});

export const wordQuery = z.object({
  ...FILTER_SHAPE,
  ...lookUpQuery.shape,
  seed: z
    .string()
    .refine((seed) => seed.length <= MAX_SEED_LENGTH || [...seed].length <= MAX_SEED_LENGTH, {
      error: `at most ${MAX_SEED_LENGTH} characters long`,
    })
    .optional()
    .meta({ description: 'Any text. It makes the draw repeatable.', maxLength: MAX_SEED_LENGTH }),
});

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
  list: z.string().default(DEFAULT_BANK.id).meta({ description: 'The id of a built-in list.' }),
});

const EXAMPLE_WORD = {
  word: 'cat',
  written: 'cat',
  length: 3,
  difficulty: 'medium',
  definition: 'A small furry pet that purrs',
  list: 'english',
  partsOfSpeech: ['noun'],
  topics: ['animals'],
  familiarity: 'child',
  syllables: 1,
};

export const wordReply = z
  .object({
    word: z.string().meta({ description: 'In lower case.' }),
    written: z.string().meta({
      description: "With its list's capitals. Those of a guess that is no answer are not known.",
    }),
    length: z.int().min(1).meta({ description: FILTER_PARAMETERS.length.description }),
    difficulty: z.enum(DIFFICULTIES),
    definition: z.string().nullable(),
    list: z.string(),
    partsOfSpeech: z
      .array(z.enum(PARTS_OF_SPEECH))
      .readonly()
      .meta({ description: 'Empty if unknown.' }),
    topics: z.array(z.string()).readonly(),
    familiarity: z
      .enum(FAMILIARITIES)
      .nullable()
      .meta({ description: 'A ten-year-old knows a child word.' }),
    syllables: z.int().min(1).nullable(),
  })
  .meta({ id: 'Word', examples: [EXAMPLE_WORD] });
export type WordReply = z.output<typeof wordReply>;

export const lookUpReply = wordReply
  .extend({
    difficulty: z.enum(DIFFICULTIES).nullable(),
    isAnswer: z.boolean().meta({ description: 'False for an accepted guess that is never drawn.' }),
  })
  .meta({ id: 'LookUp', examples: [{ ...EXAMPLE_WORD, isAnswer: true }] });
export type LookUpReply = z.output<typeof lookUpReply>;

export const wordsReply = z
  .object({ words: z.array(wordReply) })
  .meta({ id: 'Words', examples: [{ words: [EXAMPLE_WORD] }] });

export const dailyReply = wordReply
  .extend({
    game: z.enum(GAME_IDS),
    date: z.string().meta({ format: 'date' }),
    number: z
      .int()
      .min(1)
      .meta({ description: `${FIRST_DAY} is day 1.` }),
  })
  .meta({
    id: 'Daily',
    examples: [{ ...EXAMPLE_WORD, game: 'twogg', date: FIRST_DAY, number: 1 }],
  });
export type DailyReply = z.output<typeof dailyReply>;

const listSummary = z.object({
  id: z.string(),
  name: z.string(),
  count: z.int().min(1),
  language: z.string().nullable().meta({ description: 'A BCP 47 tag, if the language is known.' }),
  isBuiltIn: z.boolean().meta({ description: 'A built-in list has labels and daily words.' }),
});
const EXAMPLE_LIST = { id: 'pets', name: 'Pets', count: 1, language: 'en', isBuiltIn: false };
export type ListSummaryReply = z.output<typeof listSummary>;
export const listsReply = z
  .object({ lists: z.array(listSummary) })
  .meta({ id: 'Lists', examples: [{ lists: [EXAMPLE_LIST] }] });
export const listReply = listSummary.extend({ words: z.array(wordReply) }).meta({
  id: 'List',
  examples: [{ ...EXAMPLE_LIST, words: [{ ...EXAMPLE_WORD, list: 'pets' }] }],
});

export const guessesReply = z
  .string()
  .meta({ id: 'Guesses', description: 'One word a line.', examples: ['cat\ncats\n'] });

const storySummary = z.object({ id: z.string(), title: z.string(), summary: z.string() });
const EXAMPLE_STORY = { id: 'cave', title: 'The Cave', summary: 'Find the way out.' };
export const adventuresReply = z
  .object({ adventures: z.array(storySummary) })
  .meta({ id: 'Adventures', examples: [{ adventures: [EXAMPLE_STORY] }] });
export const adventureReply = storySummary
  .loose()
  .meta({ id: 'Adventure', examples: [EXAMPLE_STORY] });

export const healthReply = z
  .object({ status: z.literal('ok'), version: z.string() })
  .meta({ id: 'Health', examples: [{ status: 'ok', version: '1.0.0' }] });

export const problemReply = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int().min(400).max(599),
    detail: z.string(),
    suggestions: z
      .array(z.string())
      .optional()
      .meta({ description: 'The nearest answers to a word that was looked up.' }),
  })
  .meta({
    id: 'Problem',
    examples: [
      {
        type: 'about:blank',
        title: 'Bad Request',
        status: 400,
        detail: "difficulty must be easy, medium or hard, not 'tough'.",
      },
    ],
  });

// What a teacher's browser keeps of the hand-ins, and what a pupil's keeps of handing in.

import * as z from 'zod/mini';
import { ACTIVITIES } from '../../lists/score';
import type { Format } from '../../formats/format';
import { taskSchema } from '../../task';

const words = z.array(z.string());

/** It holds the words themselves, so that it outlives a correction to the list. */
const handIn = z.object({
  pass: z.string(),
  name: z.string(),
  /** In a class: the pupil's id, and the day on which they finished. */
  pupil: z.optional(z.string()),
  date: z.optional(z.string()),
  activity: z.enum(ACTIVITIES),
  /** How practice asked. */
  task: z.optional(taskSchema),
  /** Which part of the list it was, from 1, if the list was shared in parts. */
  part: z.optional(z.object({ number: z.number(), of: z.number() })),
  right: words,
  /** Missed at first, and right when tried again. */
  mended: words,
  missed: words,
  /** Missed and mended words, each with the answer that missed. */
  typed: z.optional(z.array(z.tuple([z.string(), z.string()]))),
});
export type HandIn = Readonly<z.infer<typeof handIn>>;

const classResults = z.object({
  /** In the order of their arrival. */
  handIns: z.array(handIn),
  /** The words that the list has had, newest first, since pupils may hold a copy from before. */
  wordSets: z.array(words),
});
export type ClassResults = Readonly<z.infer<typeof classResults>>;

export const NO_RESULTS: ClassResults = { handIns: [], wordSets: [] };

/** Version 1 had no pupil, date, task, part or typed answers, and its sets were sorted. */
export const CLASS_RESULTS_SAVE: Format<ClassResults> = { version: 2, schema: classResults };

export function resultsName(list: string): string {
  return `class.results.${list}`;
}

/** By `passes`, the latest that were handed in from here, a pupil's own link is known. */
const pupil = z.object({ name: z.string(), passes: z.array(z.string()) });
type Pupil = Readonly<z.infer<typeof pupil>>;

export const PUPIL_SAVE: Format<Pupil> = { version: 1, schema: pupil };

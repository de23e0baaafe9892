// What practice stores. The home page reads these, so they are apart from the rules.

import * as z from 'zod/mini';
import type { Format } from '../../formats/format';
import { PROMPTS, STEPS, taskSchema } from '../../task';

const prompt = z.enum(PROMPTS);

const pass = z.object({
  id: z.string(),
  list: z.string(),
  /** The one that was chosen. A pass from version 1 gets it when it is next opened. */
  task: z.optional(z.object({ step: z.enum(STEPS), prompt })),
  /** The keys of the entries still to be asked, the next one first. */
  queue: z.array(z.string()),
  /** One for each entry that has been asked, in that order. */
  results: z.array(
    z.object({
      word: z.string(),
      isRight: z.boolean(),
      isMended: z.optional(z.boolean()),
      typed: z.optional(z.string()),
      /** The one that its first try really had. */
      prompt: z.optional(prompt),
      /** The list forced that prompt, and not the device. */
      isStandIn: z.optional(z.boolean()),
    }),
  ),
});
export type Pass = Readonly<z.infer<typeof pass>>;

const sitting = z.object({
  pass,
  /** The last day on which the pass was opened or played. */
  date: z.string(),
  /** A finished pass that a new day replaced. It may not have been handed in yet. */
  previous: z.optional(pass),
});
/** Where the pupil is with one task. */
export type Sitting = Readonly<z.infer<typeof sitting>>;

const progress = z.extend(sitting, {
  /** Those of the other tasks, which wait until the pupil comes back to them. */
  others: z.optional(z.array(sitting)),
  /** What the teacher had set when it was last opened. */
  set: z.optional(taskSchema),
  /** The words of earlier sets, which wait until the others have had their turn. */
  recent: z.array(z.string()),
  /** Version 1's, until engine/saves/migrate.ts has made tricky words of them. */
  missed: z.optional(z.array(z.object({ word: z.string(), date: z.string() }))),
});
export type Progress = Readonly<z.infer<typeof progress>>;

export const PRACTICE_SAVE: Format<Progress> = { version: 2, schema: progress };

export function practiceName(list: string): string {
  return `practice.progress.${list}`;
}

const trickyWord = z.object({
  list: z.string(),
  key: z.string(),
  /** A copy of its entry and its list's languages, so that it outlives the list. */
  row: z.array(z.string()),
  language: z.optional(z.string()),
  clueLanguage: z.optional(z.string()),
  /** How it was asked when it was last missed. */
  prompt,
  /** On how many days it has been right since, and the day of that miss or the last of those. */
  streak: z.number(),
  date: z.string(),
});
export type TrickyWord = Readonly<z.infer<typeof trickyWord>>;

/** One learner's, from every list. */
export const TRICKY = 'practice.tricky';
export const TRICKY_SAVE: Format<readonly TrickyWord[]> = {
  version: 1,
  schema: z.array(trickyWord),
};

/** The days until a tricky word is asked again: after a miss, and after each day on which it was right. */
export const WAITS = [1, 3, 7];

/** One that holds is kept, so that an older backup doesn't bring it back. */
export function holds({ streak }: TrickyWord): boolean {
  return streak >= WAITS.length;
}

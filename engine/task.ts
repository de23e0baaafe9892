// How a list is to be practised.

import * as z from 'zod/mini';

/** From easy to hard. */
export const STEPS = ['cards', 'choose', 'build', 'type'] as const;
export type Step = (typeof STEPS)[number];

/** `reverse` shows the entry and asks for its clue, which suits a translation. */
export const PROMPTS = ['definition', 'voice', 'look', 'reverse'] as const;
export type Prompt = (typeof PROMPTS)[number];

export const taskSchema = z.partial(z.object({ step: z.enum(STEPS), prompt: z.enum(PROMPTS) }));

/** What a teacher sets. What is absent is the pupil's choice. */
export type Task = Readonly<z.infer<typeof taskSchema>>;

/** What a pass is done with. */
export interface FullTask {
  readonly step: Step;
  readonly prompt: Prompt;
}

/** What a user's list may say of how it is practised. */
export interface ListDetails {
  /** A BCP 47 tag. */
  readonly clueLanguage?: string | undefined;
  readonly task?: Task | undefined;
}

/** None, if all is left to the pupil. */
export function taskOf(step: Step | undefined, prompt: Prompt | undefined): Task | undefined {
  return (step ?? prompt) && { ...(step && { step }), ...(prompt && { prompt }) };
}

/** From the names in a link. One that isn't known is left to the pupil. */
export function taskNamed(step: string | undefined, prompt: string | undefined): Task | undefined {
  return taskOf(
    STEPS.find((one) => one === step),
    PROMPTS.find((one) => one === prompt),
  );
}

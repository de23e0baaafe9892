import * as z from 'zod/mini';
import type { Format } from '../../formats/format';

const PROMPTS = ['definition', 'voice', 'look'] as const;
export type Prompt = (typeof PROMPTS)[number];

const settings = z.partial(z.object({ list: z.string(), prompt: z.enum(PROMPTS) }));
export type PracticeSettings = Readonly<z.infer<typeof settings>>;

/** Only what the pupil has chosen is stored. */
export const PRACTICE_SETTINGS_SAVE: Format<PracticeSettings> = { version: 1, schema: settings };

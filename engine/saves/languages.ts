import * as z from 'zod/mini';
import type { Format } from '../formats/format';

/** Two BCP 47 tags. They are chosen apart, since a learner reads one language and plays another. */
const languages = z.object({ page: z.string(), words: z.string() });
export type Languages = z.infer<typeof languages>;

export const LANGUAGES_SAVE: Format<Languages> = { version: 1, schema: languages };

/** All that there was before there was a choice. */
export const FIRST_LANGUAGE = 'en';

/** For a browser that has stored no choice. One that has stored anything else stays with English. */
export function firstLanguage(
  preferred: readonly string[],
  offered: readonly string[],
  hasSaves: boolean,
): string {
  const wanted = hasSaves ? [] : preferred.map((tag) => tag.toLowerCase().split('-')[0] ?? '');
  return wanted.find((tag) => offered.includes(tag)) ?? FIRST_LANGUAGE;
}

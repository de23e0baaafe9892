// The lists that a player keeps in their browser.

import * as z from 'zod/mini';
import type { Format } from '../formats/format';
import { lettersOf } from '../words/letters';
import { DIFFICULTIES, type Word } from '../words/word';

export const MAX_NAME_LENGTH = 60;

/** The word, its difficulty, its definition and any capitals. A tuple, since a browser's storage is small. */
const storedWord = z.tuple([
  z.string(),
  z.enum(DIFFICULTIES),
  z.nullable(z.string()),
  z.optional(z.string()),
]);
const list = z.object({
  id: z.string(),
  name: z.string(),
  /** By these a backup or a link knows a list that was renamed. Version 1 had none. */
  earlierNames: z.optional(z.array(z.string())),
  /** A BCP 47 tag. Version 1 had none. */
  language: z.optional(z.string()),
  words: z.array(storedWord),
  /** Words with the bank's definitions. Empty if they were declined. Version 1 had none. */
  borrowed: z.optional(z.array(z.tuple([z.string(), z.string()]))),
});
export type OwnList = Readonly<z.infer<typeof list>>;

export const OWN_LISTS_SAVE: Format<readonly OwnList[]> = { version: 2, schema: z.array(list) };

/** A choice is absent until it is made. Version 1 had none. */
const draft = z.object({
  name: z.string(),
  text: z.string(),
  language: z.optional(z.nullable(z.string())),
  columns: z.optional(z.string()),
  borrows: z.optional(z.boolean()),
});
export type ListDraft = z.infer<typeof draft>;

/** What is typed in the editor and not yet saved, by the id that its list has or will have. */
export const DRAFTS_SAVE: Format<Readonly<Record<string, ListDraft>>> = {
  version: 2,
  schema: z.record(z.string(), draft),
};

export function ownList(
  id: string,
  name: string,
  words: readonly Word[],
  language: string | null = null,
): OwnList {
  const tidied = [...name.replace(/\s+/g, ' ').trim()].slice(0, MAX_NAME_LENGTH).join('');
  const borrowed = words.flatMap(({ word, definition, isBorrowed }): [string, string][] =>
    isBorrowed && definition ? [[word, definition]] : [],
  );
  return {
    id,
    name: tidied || 'My words',
    ...(language && { language }),
    words: words.map(({ word, difficulty, definition, written, isBorrowed }) => {
      const own = isBorrowed ? null : definition;
      return written ? [word, difficulty, own, written] : [word, difficulty, own];
    }),
    ...(borrowed.length > 0 && { borrowed }),
  };
}

export function wordsIn({ words, language, borrowed }: OwnList): Word[] {
  const definitions = new Map(borrowed);
  return words.map(([word, difficulty, definition, written]) => ({
    word,
    ...(written && { written }),
    length: lettersOf(word, language).length,
    difficulty,
    definition: definition ?? definitions.get(word) ?? null,
    ...(definitions.has(word) && { isBorrowed: true }),
  }));
}

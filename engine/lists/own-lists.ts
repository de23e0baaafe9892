// The lists that a player keeps in their browser.

import * as z from 'zod/mini';
import { numbered } from '../phrases';
import type { Format } from '../storage/format';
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
});
export type OwnList = Readonly<z.infer<typeof list>>;

export const OWN_LISTS_SAVE: Format<readonly OwnList[]> = { version: 2, schema: z.array(list) };

const draft = z.object({ name: z.string(), text: z.string() });
export type ListDraft = z.infer<typeof draft>;

/** What is typed in the editor and not yet saved, by the id that its list has or will have. */
export const DRAFTS_SAVE: Format<Readonly<Record<string, ListDraft>>> = {
  version: 1,
  schema: z.record(z.string(), draft),
};

export function ownList(
  id: string,
  name: string,
  words: readonly Word[],
  language: string | null = null,
): OwnList {
  const tidied = [...name.replace(/\s+/g, ' ').trim()].slice(0, MAX_NAME_LENGTH).join('');
  return {
    id,
    name: tidied || 'My words',
    ...(language && { language }),
    words: words.map(({ word, difficulty, definition, written }) =>
      written ? [word, difficulty, definition, written] : [word, difficulty, definition],
    ),
  };
}

export function wordsIn({ words, language }: OwnList): Word[] {
  return words.map(([word, difficulty, definition, written]) => ({
    word,
    ...(written && { written }),
    length: lettersOf(word, language).length,
    difficulty,
    definition,
  }));
}

export function hasSameWords(one: OwnList, other: OwnList): boolean {
  return (
    one.words.length === other.words.length &&
    JSON.stringify(one.words) === JSON.stringify(other.words)
  );
}

/** Whether two lists are copies of one, even if either was renamed since. */
export function isCopy(one: OwnList, other: OwnList): boolean {
  const isRelated =
    one.id === other.id || namesOf(one).some((name) => namesOf(other).includes(name));
  return isRelated && hasSameWords(one, other);
}

export function renamed(list: OwnList, name: string): OwnList {
  const earlierNames = namesOf(list).filter((earlier) => earlier !== name);
  return name === list.name ? list : { ...list, name, earlierNames };
}

/** The list with an id and a name that none of the others has. */
export function apartFrom(others: readonly OwnList[], added: OwnList): OwnList {
  const id = numbered(
    added.id,
    '-',
    others.map((other) => other.id),
  );
  return renamed(
    { ...added, id },
    numbered(
      added.name,
      ' ',
      others.map(({ name }) => name),
    ),
  );
}

function namesOf({ name, earlierNames = [] }: OwnList): string[] {
  return [...earlierNames, name];
}

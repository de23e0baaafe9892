// The lists that a player keeps in their browser.

import * as z from 'zod/mini';
import type { Format } from '../storage/format';
import { lettersOf } from '../words/letters';
import { DIFFICULTIES, type Word } from '../words/word';

export const MAX_NAME_LENGTH = 60;

/** The word, its difficulty and its definition. A tuple, since a browser's storage is small. */
const storedWord = z.tuple([z.string(), z.enum(DIFFICULTIES), z.nullable(z.string())]);
const list = z.object({ id: z.string(), name: z.string(), words: z.array(storedWord) });
export type OwnList = Readonly<z.infer<typeof list>>;

export const OWN_LISTS_SAVE: Format<readonly OwnList[]> = { version: 1, schema: z.array(list) };

export function ownList(id: string, name: string, words: readonly Word[]): OwnList {
  const tidied = [...name.replace(/\s+/g, ' ').trim()].slice(0, MAX_NAME_LENGTH).join('');
  return {
    id,
    name: tidied || 'My words',
    words: words.map(({ word, difficulty, definition }) => [word, difficulty, definition]),
  };
}

export function wordsIn({ words }: OwnList): Word[] {
  return words.map(([word, difficulty, definition]) => ({
    word,
    length: lettersOf(word).length,
    difficulty,
    definition,
  }));
}

/** Never overwrites: a list that is here already is reused, and a clashing one gets a number. */
export function withList(
  lists: readonly OwnList[],
  added: OwnList,
): { lists: readonly OwnList[]; list: OwnList } {
  const content = JSON.stringify(added.words);
  const same = lists.find(
    ({ name, words }) => name.startsWith(added.name) && JSON.stringify(words) === content,
  );
  if (same) return { lists, list: same };
  const unused = (field: 'id' | 'name', joint: string): string => {
    const taken = lists.map((list) => list[field]);
    let free = added[field];
    for (let number = 2; taken.includes(free); number++) free = added[field] + joint + number;
    return free;
  };
  const list = { ...added, id: unused('id', '-'), name: unused('name', ' ') };
  return { lists: [...lists, list], list };
}

// The lists that a player keeps in their browser.

import * as z from 'zod/mini';
import type { Format } from '../formats/format';
import { headwordOf, isPlayable } from '../words/entry';
import type { Language } from '../words/letters';
import { type ListDetails, taskSchema } from '../task';
import type { Entry } from '../words/word';
import { fromRow, toRow } from './entry-row';
import { tidyName } from './names';

/** A list, wherever it is kept. */
export interface ListContent extends ListDetails {
  readonly name: string;
  readonly language: string | null;
  readonly entries: readonly Entry[];
}

const list = z.object({
  id: z.string(),
  name: z.string(),
  /** By these a backup or a link knows a list that was renamed. */
  earlierNames: z.optional(z.array(z.string())),
  /** BCP 47 tags. */
  language: z.optional(z.string()),
  clueLanguage: z.optional(z.string()),
  task: z.optional(taskSchema),
  rows: z.array(z.array(z.string())),
  /** The places of the doubtful rows. */
  doubts: z.optional(z.array(z.number())),
  /** Headwords with the bank's definitions. Empty if they were declined. */
  borrowed: z.optional(z.array(z.tuple([z.string(), z.string()]))),
  /** It is left out of the menus, and keeps its results. */
  isPutAway: z.optional(z.boolean()),
  /** It came by a link, so this device is more likely a pupil's than its teacher's. */
  isReceived: z.optional(z.boolean()),
});
export type OwnList = Readonly<z.infer<typeof list>>;

/** Versions 1 and 2 held words, each with its difficulty, its definition and any capitals. */
const listsOfWords = z.array(
  z.looseObject({
    words: z.array(
      z.tuple([z.string(), z.string(), z.nullable(z.string()), z.optional(z.string())]),
    ),
  }),
);

export const OWN_LISTS_SAVE: Format<readonly OwnList[]> = {
  version: 3,
  schema: z.array(list),
  migrations: {
    2: (data) =>
      listsOfWords.safeParse(data).data?.map(({ words, ...rest }) => ({
        ...rest,
        rows: words.map(([word, , clue, written = word]) => (clue ? [written, clue] : [written])),
      })),
  },
};

export function ownList(id: string, content: ListContent): OwnList {
  const { name, language, clueLanguage, task, entries } = content;
  const doubts = entries.flatMap(({ isDoubtful }, place) => (isDoubtful ? place : []));
  const borrowed = entries.flatMap((entry): [string, string][] =>
    entry.isBorrowed && entry.clue ? [[headwordOf(entry, language), entry.clue]] : [],
  );
  return {
    id,
    name: tidyName(name) || 'My words',
    ...(language && { language }),
    ...(clueLanguage && { clueLanguage }),
    ...(task && { task }),
    rows: entries.map(toRow),
    ...(doubts.length > 0 && { doubts }),
    ...(borrowed.length > 0 && { borrowed }),
  };
}

export function contentOf(list: OwnList): ListContent {
  const { name, language = null, clueLanguage, task } = list;
  const details = { ...(clueLanguage && { clueLanguage }), ...(task && { task }) };
  return { name, language, ...details, entries: entriesIn(list) };
}

export function entriesIn(list: Omit<OwnList, 'id'>): Entry[] {
  return withBorrowed(ownEntriesIn(list), new Map(list.borrowed), list.language);
}

/** Without the clues that they borrow. */
export function ownEntriesIn({ rows, doubts }: Omit<OwnList, 'id'>): Entry[] {
  const doubtful = new Set(doubts);
  return rows.map((row, place) =>
    doubtful.has(place) ? { ...fromRow(row), isDoubtful: true } : fromRow(row),
  );
}

export function hasWordToPlay({ rows, language }: OwnList): boolean {
  return rows.some((row) => isPlayable(fromRow(row), language));
}

/** `clues` are by headword. */
export function withBorrowed(
  entries: readonly Entry[],
  clues: ReadonlyMap<string, string>,
  language: Language,
): Entry[] {
  return entries.map((entry) => {
    const clue = clues.size > 0 && lacksClue(entry) && clues.get(headwordOf(entry, language));
    return clue ? { ...entry, clue, isBorrowed: true } : entry;
  });
}

/** A sentence serves as one, and a borrowed clue could be for another sense than the sentence's. */
export function lacksClue({ clue, sentence }: Entry): boolean {
  return clue === null && sentence === null;
}

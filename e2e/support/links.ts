// A teacher's list, and links of each kind that lead to the class's and the authors' pages.

import { EMPTY_ROOM } from '@engine/adventure/editor/starters';
import { toStoryCode } from '@engine/adventure/story-file/story-link';
import { toHandInCode } from '@engine/teaching/results/hand-in-link';
import { wordSetOf } from '@engine/teaching/results/results';
import { toListCode } from '@engine/lists/list-link';
import type { Result } from '@engine/result';
import { plainEntry } from '@engine/words/entry';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

const STORAGE = 'e2e/fixtures/release-1/own-list/storage.json';
const KEY = 'wordhoard:/:lists';
const stored: string = JSON.parse(readFileSync(STORAGE, 'utf8'))[KEY];
const [list] = JSON.parse(stored).data;
const words = (list.words as string[][]).map(([word]) => ({ word: word! }));

function valueOf(code: Result<string, string>) {
  if (!code.ok) throw new Error(code.error);
  return code.value;
}

/** As it stands in an address. */
export const LIST_ID = encodeURIComponent(list.id);

export async function storeList(page: Page) {
  await page.goto('./#/');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, stored] as const);
}

export function handInRoute(name: string) {
  const results = words.map(({ word }, place) => ({ word, isRight: place > 0 }));
  const score = { id: name, list: list.id, activity: 'practice', results } as const;
  return `class/results/${toHandInCode(name, score, wordSetOf(words.map(({ word }) => ({ key: word }))))}`;
}

export const SHARED_LIST_ROUTE = `lists/${valueOf(
  toListCode({
    name: 'Week 2',
    language: 'en',
    entries: [plainEntry('otter', 'A playful river animal')],
  }),
)}`;

export const STORY_ROUTE = `story/${valueOf(toStoryCode({ yaml: EMPTY_ROOM, isPlayOnly: true }))}`;

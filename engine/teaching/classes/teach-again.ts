// The words that a class hasn't learnt yet.

import { toRow } from '../../lists/entry-row';
import type { KeyedEntry } from '../../words/entry';
import { baseLanguage } from '../../words/letters';
import type { SetWork } from './assignments';
import type { SetList } from './saves';
import { entriesOf, missedIn, type Term } from './term';

/** A word is worth teaching again if this share of those who were asked it missed it. */
const MISSED_BY_MANY = 1 / 4;
const MAX_TO_TEACH_AGAIN = 20;

export interface HardWord {
  readonly entry: KeyedEntry;
  readonly work: SetWork;
  /** In pupils. */
  readonly missedBy: number;
  readonly askedOf: number;
}

/**
 * The hardest first. Only the last week that asked a word counts, so one that has been taught again
 * and learnt drops out. All are of the hardest one's language, as a list's words are.
 */
export function wordsToTeachAgain({ weeks, rows }: Term): HardWord[] {
  const latest = new Map<string, HardWord>();
  for (const place of weeks.keys()) {
    const attempts = rows.flatMap(({ cells }) => cells[place]?.attempts ?? []);
    const tallies = new Map<string, Tally>();
    for (const { work, handIn } of attempts) {
      for (const key of [...handIn.right, ...missedIn(handIn)]) {
        const entry = entriesOf(work).get(key);
        if (!entry) continue;
        const tally = tallies.get(key) ?? { entry, work, asked: new Set(), missed: new Set() };
        tallies.set(key, tally);
        tally.asked.add(handIn.pupil);
        if (!handIn.right.includes(key)) tally.missed.add(handIn.pupil);
      }
    }
    for (const [key, { entry, work, asked, missed }] of tallies)
      latest.set(key, { entry, work, missedBy: missed.size, askedOf: asked.size });
  }
  const hard = [...latest.values()]
    .filter(({ missedBy, askedOf }) => missedBy >= askedOf * MISSED_BY_MANY)
    .sort((a, b) => b.missedBy - a.missedBy || a.askedOf - b.askedOf);
  const languageOf = (word: HardWord | undefined): string =>
    baseLanguage(word?.work.list.language) ?? '';
  return hard
    .filter((word) => languageOf(word) === languageOf(hard[0]))
    .slice(0, MAX_TO_TEACH_AGAIN);
}

interface Tally extends Pick<HardWord, 'entry' | 'work'> {
  readonly asked: Set<string | undefined>;
  readonly missed: Set<string | undefined>;
}

export function listOfHardWords(name: string, words: readonly HardWord[]): SetList {
  const lists = words.map(({ work }) => work.list);
  const { language, clueLanguage } = lists[0] ?? {};
  const borrows = lists.some((list) => list.borrows);
  return { name, language, clueLanguage, borrows, rows: words.map(({ entry }) => toRow(entry)) };
}

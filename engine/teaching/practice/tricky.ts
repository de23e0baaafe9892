// A learner's missed words, from any list. Each comes back on later days until it holds.

import { fromRow, toRow } from '../../lists/entry-row';
import type { OwnList } from '../../lists/own-lists';
import type { FullTask } from '../../task';
import { addDays } from '../../words/calendar';
import type { KeyedEntry } from '../../words/entry';
import { holds, type TrickyWord, WAITS } from './saves';
import { type Source, sourceOf } from './source';

/** Past this, those that hold are forgotten first, and then the oldest. */
export const MAX_TRICKY = 500;

export interface Try {
  readonly list: string;
  readonly entry: KeyedEntry;
  readonly source: Source;
  readonly task: FullTask;
  readonly isRight: boolean;
}

/** Undefined for one that holds. */
export function dueDate({ date, streak }: TrickyWord): string | undefined {
  const wait = WAITS[streak];
  return wait === undefined ? undefined : addDays(date, wait);
}

export function isDue(word: TrickyWord, today: string): boolean {
  const due = dueDate(word);
  return due !== undefined && due <= today;
}

/** A miss at any step counts. To be right, it has to be typed, on or after the day that it is due. */
export function withTry(
  words: readonly TrickyWord[],
  { list, entry, source, task, isRight }: Try,
  today: string,
): readonly TrickyWord[] {
  const tried = { list, ...copyOf(entry, source), prompt: task.prompt, streak: 0, date: today };
  if (!isRight) return limited([...words.filter((word) => !isSame(word, tried)), tried]);
  const isEarned = (word: TrickyWord): boolean =>
    task.step === 'type' &&
    isSame(word, tried) &&
    isDue(word, today) &&
    // To know what it means is not to know how it is spelt.
    (task.prompt !== 'reverse' || word.prompt === 'reverse');
  if (!words.some(isEarned)) return words;
  return words.map((word) =>
    isEarned(word) ? { ...word, streak: word.streak + 1, date: today } : word,
  );
}

export function entryOfTricky({ key, row }: TrickyWord): KeyedEntry {
  return { ...fromRow(row), key };
}

/** Words follow an edit of their list, and go with their row. If none does, it gives the same array. */
export function following(
  words: readonly TrickyWord[],
  list: string,
  source: Source,
): readonly TrickyWord[] {
  if (!words.some((word) => word.list === list)) return words;
  const entries = new Map(source.entries.map((entry) => [entry.key, entry]));
  const followed = words.flatMap((word) => {
    const entry = entries.get(word.key);
    return word.list === list ? (entry ? { ...word, ...copyOf(entry, source) } : []) : word;
  });
  return JSON.stringify(followed) === JSON.stringify(words) ? words : followed;
}

/** Those of a list that has been deleted stay as they were. */
export function followingOwn(
  words: readonly TrickyWord[],
  lists: readonly OwnList[],
): readonly TrickyWord[] {
  const used = new Set(words.map(({ list }) => list));
  return lists
    .filter(({ id }) => used.has(id))
    .reduce((now, list) => following(now, list.id, sourceOf(list)), words);
}

/** Of a word that both have, the later news stands, and on one day a miss. */
export function merged(ours: readonly TrickyWord[], theirs: readonly TrickyWord[]): TrickyWord[] {
  const all = [...ours];
  for (const word of theirs) {
    const place = all.findIndex((other) => isSame(other, word));
    const here = all[place];
    if (!here) all.push(word);
    else if (word.date > here.date || (word.date === here.date && word.streak < here.streak))
      all[place] = word;
  }
  return limited(all);
}

export function copyOf(
  entry: KeyedEntry,
  { language, clueLanguage }: Source,
): Pick<TrickyWord, 'key' | 'row' | 'language' | 'clueLanguage'> {
  const row = toRow({ ...entry, isBorrowed: false });
  return { key: entry.key, row, language: language ?? undefined, clueLanguage };
}

/** Two lists may have one entry, as two links to one list do. */
function isSame(one: TrickyWord, other: TrickyWord): boolean {
  if (one.list === other.list) return one.key === other.key;
  return (
    one.language === other.language && one.row[0] === other.row[0] && one.row[1] === other.row[1]
  );
}

function limited(words: TrickyWord[]): TrickyWord[] {
  if (words.length <= MAX_TRICKY) return words;
  const leastNeeded = [...words].sort(
    (a, b) => Number(holds(b)) - Number(holds(a)) || a.date.localeCompare(b.date),
  );
  const kept = new Set(leastNeeded.slice(-MAX_TRICKY));
  return words.filter((word) => kept.has(word));
}

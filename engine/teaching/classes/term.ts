// A class's results as pupils by weeks, and what they say about each pupil.

import { groupBy } from '../../group';
import type { KeyedEntry } from '../../words/entry';
import { sourceOf } from '../practice/source';
import { isSpelling } from '../results/grid';
import type { HandIn } from '../results/saves';
import { hasList, type SetWork, standingOf, workFor } from './assignments';
import { groupsOf, pupilsOf } from './register';
import type { Pupil, TaughtClass } from './saves';
import { sheetOf } from './sheets';

/** The longest school terms have about this many. */
export const WEEKS_IN_TERM = 15;

export interface Attempt {
  readonly work: SetWork;
  readonly handIn: HandIn;
  /** At the first try. */
  readonly right: number;
  readonly asked: number;
}

export interface Cell {
  readonly week: string;
  /** What is set for the pupil's present group. */
  readonly work: SetWork | undefined;
  /** At any list of the week, since a pupil may have changed group, or their list been replaced. */
  readonly attempts: readonly Attempt[];
  /** The best at the list that is set, or failing that at another. */
  readonly best: Attempt | undefined;
}

export interface TermRow {
  readonly pupil: Pupil;
  readonly cells: readonly Cell[];
  /** Of the words in each week's best attempt. */
  readonly percent: number | undefined;
}

export interface Term {
  readonly weeks: readonly string[];
  readonly rows: readonly TermRow[];
}

/** Those with a list up to this week, and later ones with results. The earliest comes first. */
export function weeksOf(taught: TaughtClass, thisWeek: string): string[] {
  const begun = standingOf(taught).filter((one) => one.list && one.week <= thisWeek);
  const answered = taught.assignments.filter(({ id }) => taught.sheets[id]?.count);
  return [...new Set([...begun, ...answered].map(({ week }) => week))].sort();
}

export function termOf(taught: TaughtClass, weeks: readonly string[]): Term {
  const attempts = taught.assignments
    .filter(hasList)
    .filter(({ week }) => weeks.includes(week))
    .flatMap((work) => sheetOf(taught, work.id).handIns.map((one) => attemptOf(work, one)));
  const byCell = groupBy(attempts, ({ work, handIn }) => `${handIn.pupil ?? ''} ${work.week}`);
  const set = new Map(['', ...groupsOf(taught)].map((group) => [group, workFor(taught, group)]));
  const rows = pupilsOf(taught).map((pupil) => {
    const cells = weeks.map((week) =>
      cellOf(week, set.get(pupil.group)?.get(week), byCell.get(`${pupil.id} ${week}`) ?? []),
    );
    const bests = cells.flatMap(({ best }) => best ?? []);
    const total = (of: 'right' | 'asked'): number => bests.reduce((sum, one) => sum + one[of], 0);
    const percent =
      bests.length > 0 ? Math.round((100 * total('right')) / total('asked')) : undefined;
    return { pupil, cells, percent };
  });
  return { weeks, rows };
}

export function isOwed({ work, best }: Cell): boolean {
  return !!work && !best;
}

export interface Miss {
  readonly written: string;
  readonly language: string | undefined;
  readonly times: number;
  /** Each different misspelling. */
  readonly typed: readonly string[];
}

/** One pupil's, the most often missed first. */
export function missesOf({ cells }: TermRow): Miss[] {
  const missed = cells
    .flatMap(({ attempts }) => attempts)
    .flatMap(({ work, handIn }) => {
      const typed = new Map(isSpelling(handIn) ? handIn.typed : []);
      return missedIn(handIn).map((key) => ({
        key,
        written: entriesOf(work).get(key)?.written ?? key,
        language: work.list.language,
        typed: typed.get(key),
      }));
    });
  return Array.from(
    groupBy(missed, ({ key }) => key),
    ([key, all]) => ({
      written: all[0]?.written ?? key,
      language: all[0]?.language,
      times: all.length,
      typed: [...new Set(all.flatMap(({ typed }) => typed ?? []))],
    }),
  ).sort((a, b) => b.times - a.times);
}

function attemptOf(work: SetWork, handIn: HandIn): Attempt {
  const right = handIn.right.length;
  return { work, handIn, right, asked: right + missedIn(handIn).length };
}

function cellOf(week: string, work: SetWork | undefined, attempts: readonly Attempt[]): Cell {
  const atWork = attempts.filter((attempt) => attempt.work === work);
  const [best] = [...(atWork.length > 0 ? atWork : attempts)].sort(
    (a, b) => b.right / b.asked - a.right / a.asked,
  );
  return { week, work, attempts, best };
}

export function missedIn({ mended, missed }: HandIn): string[] {
  return [...mended, ...missed];
}

const ENTRIES = new WeakMap<SetWork, ReadonlyMap<string, KeyedEntry>>();

/** By key. Every result of a list asks for them, so they are worked out once. */
export function entriesOf(work: SetWork): ReadonlyMap<string, KeyedEntry> {
  const entries =
    ENTRIES.get(work) ?? new Map(sourceOf(work.list).entries.map((entry) => [entry.key, entry]));
  ENTRIES.set(work, entries);
  return entries;
}

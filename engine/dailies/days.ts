// A player's dailies of one game, day by day, as the home page and the archive show them.

import type { AdventureResult } from '../adventure/daily/results';
import type { GameResult } from '../guessing/results';
import { dailyStreaks, type Streaks } from '../guessing/statistics';
import { addDays } from '../words/calendar';
import { FIRST_DAY } from '../words/daily';
import type { DailyGame } from './games';

/** An adventure's has no word. */
type DayResult = Pick<GameResult, 'kind' | 'won' | 'score'> &
  Partial<Pick<GameResult, 'word' | 'written' | 'definition'>>;

/** How far one date's daily has got, whether it was played on the day or from the archive. */
export type Day = { readonly date: string } & (
  | { readonly state: 'waiting' }
  | { readonly state: 'under-way'; /** Guesses, or an adventure's moves. */ readonly turns: number }
  | { readonly state: 'won' | 'lost'; readonly result: DayResult }
);

export interface Dailies {
  readonly game: DailyGame;
  /** Those begun or finished, by date. */
  readonly days: ReadonlyMap<string, Day>;
  /** An earlier day's game is under way, and opens in place of today's. */
  readonly isBehind: boolean;
}

export function dayOf({ days }: Dailies, date: string): Day {
  return days.get(date) ?? { date, state: 'waiting' };
}

export function daysOfAdventures(results: readonly AdventureResult[]): Day[] {
  return results.map(({ date, kind, tally }) => ({
    date,
    state: 'won',
    result: { kind, won: true, score: tally.moves },
  }));
}

/** Up to seven days, ending with today. */
export function lastWeek(dailies: Dailies, today: string): Day[] {
  return Array.from({ length: 7 }, (_, place) => addDays(today, place - 6))
    .filter((date) => date >= FIRST_DAY)
    .map((date) => dayOf(dailies, date));
}

/** Archive games count among the days won, but for no streak. */
export function figuresOf(days: Iterable<Day>, today: string): Streaks & { won: number } {
  const finished = [...days].flatMap((day) =>
    'result' in day ? { ...day.result, date: day.date } : [],
  );
  const onTheDay = finished.filter(({ kind }) => kind === 'daily');
  return { ...dailyStreaks(onTheDay, today), won: finished.filter(({ won }) => won).length };
}

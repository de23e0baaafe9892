// Opening the daily of a given date.

import { dailySave } from '../guessing/daily-names';
import { isUnderWay } from '../guessing/game';
import { isUntouched, type Round } from '../guessing/round';
import { faultOfDate } from '../words/calendar';
import type { Changes } from './kinds';
import type { Progress } from './progress';

/** For each game and language. A result is kept for good, and only its board has to go. */
export const MOST_ARCHIVE_SAVES = 30;

/** The calendar is for a date with no board to show: it says why, or gives the day's result. */
export function placeOfDay(
  progress: Progress,
  date: string,
  today: string,
): 'daily' | 'archive' | 'calendar' {
  const { rules, rounds, results, language } = progress;
  if (faultOfDate(date, today)) return 'calendar';
  const daily = rounds.get(`${rules.id}.${dailySave(language)}`);
  if (date === today || (daily?.date === date && isUnderWay(rules, daily))) return 'daily';
  const result = results.find((finished) => finished.date === date);
  if (!result) return 'archive';
  const round = rounds.get(`${rules.id}.${dailySave(language, date)}`);
  const hasBoard = result.kind === 'archive' && round && rules.status(round) !== 'playing';
  return hasBoard ? 'archive' : 'calendar';
}

/**
 * Removes the saves that would be too many with this date's. Untouched rounds go first, then
 * counted ones from the oldest, and last those with the fewest guesses.
 */
export function makeRoomForDay({ rounds, results }: Progress, date: string): Changes {
  const worth = (round: Round): number => {
    if (isUntouched(round)) return -1;
    const counted = results.findIndex(({ id }) => id === round.id);
    return counted < 0 ? results.length + round.guesses.length : counted;
  };
  const surplus = [...rounds]
    .filter(([, round]) => round.kind === 'archive' && round.date !== date)
    .sort(([, a], [, b]) => worth(b) - worth(a))
    .slice(MOST_ARCHIVE_SAVES - 1);
  return new Map(surplus.map(([name]) => [name, undefined]));
}

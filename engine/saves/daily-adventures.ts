// A player's daily adventures. A result is kept for good, and only the larger games have to go.

import { ADVENTURE_RESULTS, type AdventureResult, withWin } from '../adventure/daily/results';
import { type DailySave, dailySaveName } from '../adventure/daily/save';
import { addDays } from '../words/calendar';
import { type Changes, type Device, KINDS, saveOf, savesOf } from './kinds';

export const MOST_UNDER_WAY = 14;
/** Of those that are won, or were only looked at. */
export const MOST_OTHERS = 3;

function gamesIn(device: Device): DailySave[] {
  return savesOf(device, KINDS.dailyAdventure).map(([, game]) => game);
}

/** A win whose result was never written is counted too. */
export function adventureResults(device: Device): readonly AdventureResult[] {
  return gamesIn(device).reduce(withWin, saveOf(device, KINDS.adventureResults) ?? []);
}

/** The newest date first. */
export function adventuresUnderWay(device: Device): DailySave[] {
  const won = new Set(adventureResults(device).map(({ date }) => date));
  return gamesIn(device)
    .filter(({ date, tally }) => tally.moves > 0 && !won.has(date))
    .sort((a, b) => b.date.localeCompare(a.date));
}

/**
 * The date that the daily's own address opens. A game that ran across midnight goes on, but only
 * for a day, since an adventure can't be given up.
 */
export function adventureDate(device: Device, today: string): string {
  const isBegun =
    device.has(dailySaveName(today)) || adventureResults(device).some(({ date }) => date === today);
  const yesterday = addDays(today, -1);
  const goesOn = adventuresUnderWay(device).some(
    ({ date, kind }) => date === yesterday && kind === 'daily',
  );
  return goesOn && !isBegun ? yesterday : today;
}

/**
 * Removes the games that are too many with this date's, those played longest ago first. `dropped`
 * has the dates of any that were under way.
 */
export function makeRoomForAdventure(
  device: Device,
  date: string,
): { changes: Changes; dropped: string[] } {
  const open = new Set(adventuresUnderWay(device).map((game) => game.date));
  const rest = gamesIn(device)
    .filter((game) => game.date !== date)
    .sort((a, b) => b.playedAt - a.playedAt)
    .map((game) => game.date);
  const dropped = rest
    .filter((day) => open.has(day))
    .slice(MOST_UNDER_WAY - Number(open.has(date)));
  const gone = [...dropped, ...rest.filter((day) => !open.has(day)).slice(MOST_OTHERS)];
  const changes: Changes = new Map(gone.map((day) => [dailySaveName(day), undefined]));
  const results = adventureResults(device);
  if (gone.length > 0 && results.length > 0) changes.set(ADVENTURE_RESULTS, results);
  return { changes, dropped };
}

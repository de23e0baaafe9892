// A schedule is a committed list with a word for each day, so that a date keeps its word however
// the word bank is corrected. Dates are calendar dates, `YYYY-MM-DD`: the caller picks the time zone.

import { fail, ok, type Result } from '../result';

/** Day number 1. */
export const FIRST_DAY = '2026-01-01';

const DAY_MS = 86_400_000;

export type Schedule = readonly string[];

export interface Daily {
  readonly word: string;
  readonly date: string;
  readonly number: number;
}

/** One word a line, with its capitals. */
export function parseSchedule(text: string): Result<Schedule> {
  const words = text.trimEnd().split(/\r?\n/);
  const fault = words.findIndex((word) => !/^\p{L}+$/u.test(word));
  return fault < 0 ? ok(words) : fail(`Line ${fault + 1} of the daily schedule is not a word.`);
}

/** False for `2026-02-30`, which `Date` would take for the 2nd of March. */
export function isDate(text: string): boolean {
  const number = /^\d{4}-\d\d-\d\d$/.test(text) ? dayNumber(text) : NaN;
  return !Number.isNaN(number) && dateOfDay(number) === text;
}

export function dayNumber(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS + 1;
}

export function dateOfDay(number: number): string {
  return new Date(Date.parse(FIRST_DAY) + (number - 1) * DAY_MS).toISOString().slice(0, 10);
}

export function dailyWord(schedule: Schedule, date: string): Result<Daily> {
  const number = dayNumber(date);
  const word = isDate(date) ? schedule[number - 1] : undefined;
  return word === undefined
    ? fail(
        `There is a daily word for each date from ${FIRST_DAY} to ${dateOfDay(schedule.length)}.`,
      )
    : ok({ word, date, number });
}

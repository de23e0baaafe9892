import type { Day } from '@engine/device/progress';
import type { Rules } from '@engine/guessing/game';
import { counted } from '@engine/phrases';
import type { DateFault } from '@engine/words/calendar';
import { FIRST_DAY } from '@engine/words/daily';

export const STATE_NAMES: Record<Day['state'], string> = {
  won: 'Won',
  lost: 'Lost',
  'under-way': 'Under way',
  waiting: 'Not played',
};

export function countGuesses(guesses: number): string {
  return counted(guesses, 'guess', 'guesses');
}

export function describeDay({ scoring }: Rules, day: Day): string {
  if (day.state === 'under-way') return `${countGuesses(day.guesses)} so far`;
  if (day.state !== 'won') return STATE_NAMES[day.state];
  const { score } = day.result;
  if (scoring.unit === 'guesses') return `Won in ${countGuesses(score)}`;
  return `Won with ${score === 0 ? 'no misses' : counted(score, 'miss', 'misses')}`;
}

export function describeFault(fault: DateFault, date: string): string {
  switch (fault) {
    case 'impossible':
      return `There is no such date as “${date}”. The link may have been cut short or altered.`;
    case 'too-early':
      return `There was no daily on ${longDate(date)}. The first was on ${longDate(FIRST_DAY)}.`;
    case 'tomorrow':
      return `The daily of ${longDate(date)} opens here at midnight. A friend in another time zone may have it already.`;
    case 'later':
      return `The daily of ${longDate(date)} isn’t out yet. Each word opens on its own day.`;
  }
}

export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

export function longDate(date: string): string {
  return formatDate(date, { dateStyle: 'long' });
}

import type { Day } from '@engine/saves/progress';
import type { Rules } from '@engine/guessing/game';
import type { DateFault } from '@engine/words/calendar';
import { FIRST_DAY } from '@engine/words/daily';
import { longDate, plural } from '../../ui/format';

export function describeState(state: Day['state']): string {
  return {
    won: $localize`:a day|:Won`,
    lost: $localize`:a day|:Lost`,
    'under-way': $localize`:a day|:Under way`,
    waiting: $localize`:a day|:Not played`,
  }[state];
}

export function describeDay({ scoring }: Rules, day: Day): string {
  if (day.state === 'under-way')
    return plural(day.guesses, $localize`one {# guess so far} other {# guesses so far}`);
  if (day.state !== 'won') return describeState(day.state);
  return plural(
    day.result.score,
    scoring.unit === 'guesses'
      ? $localize`one {Won in # guess} other {Won in # guesses}`
      : $localize`=0 {Won with no misses} one {Won with # miss} other {Won with # misses}`,
  );
}

export function describeFault(fault: DateFault, date: string): string {
  switch (fault) {
    case 'impossible':
      return $localize`There is no such date as “${date}:date:”. The link may have been cut short or altered.`;
    case 'too-early':
      return $localize`There was no daily on ${longDate(date)}:date:. The first was on ${longDate(FIRST_DAY)}:first:.`;
    case 'tomorrow':
      return $localize`The daily of ${longDate(date)}:date: opens here at midnight. A friend in another time zone may have it already.`;
    case 'later':
      return $localize`The daily of ${longDate(date)}:date: isn’t out yet. Each word opens on its own day.`;
  }
}

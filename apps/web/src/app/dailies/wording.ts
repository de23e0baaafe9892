import type { Day } from '@engine/dailies/days';
import { type DailyGame, unitOf } from '@engine/dailies/games';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import type { DateFault } from '@engine/words/calendar';
import { FIRST_DAY } from '@engine/words/daily';
import { longDate, plural } from '../ui/format';

export function gameName(game: DailyGame): string {
  return game === 'adventure' ? $localize`Adventure` : GUESSING_GAMES[game].name;
}

export function invitationTo(game: DailyGame): string {
  return game === 'adventure' ? $localize`Play today’s story` : $localize`Play today’s word`;
}

export function moveCount(moves: number): string {
  return plural(moves, $localize`one {# move} other {# moves}`);
}

export function describeState(state: Day['state']): string {
  return {
    won: $localize`:a day|:Won`,
    lost: $localize`:a day|:Lost`,
    'under-way': $localize`:a day|:Under way`,
    waiting: $localize`:a day|:Not played`,
  }[state];
}

export function describeDay(game: DailyGame, day: Day): string {
  if (day.state === 'under-way')
    return plural(
      day.turns,
      game === 'adventure'
        ? $localize`one {# move so far} other {# moves so far}`
        : $localize`one {# guess so far} other {# guesses so far}`,
    );
  if (day.state !== 'won') return describeState(day.state);
  const cases = {
    guesses: $localize`one {Won in # guess} other {Won in # guesses}`,
    misses: $localize`=0 {Won with no misses} one {Won with # miss} other {Won with # misses}`,
    moves: $localize`one {Won in # move} other {Won in # moves}`,
  };
  return plural(day.result.score, cases[unitOf(game)]);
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
      return $localize`The daily of ${longDate(date)}:date: isn’t out yet. Each opens on its own day.`;
  }
}

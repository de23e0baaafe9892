import type { DailyGame } from '@engine/dailies/games';
import type { Play } from '@engine/friends/book';
import { type Arrival, MAX_FRIENDS } from '@engine/friends/changes';
import { byStrokes } from '@engine/friends/table';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import { moveCount } from '../dailies/wording';
import { hintCount } from '../guessing/round/result-wording';
import { describeCount } from '../guessing/round/wording';
import { formatDate, formatList, plural } from '../ui/format';

/** The score and any help, or that the game was lost. */
export function partsOf(game: DailyGame, { won, score, hints, undos, isColoured }: Play): string[] {
  if (!won) return [$localize`:A game, in a table of scores:lost`];
  return [
    game === 'adventure' ? moveCount(score) : describeCount(GUESSING_GAMES[game], score),
    ...(hints > 0 ? [hintCount(hints)] : []),
    ...(undos ? [plural(undos, $localize`:Moves taken back:one {# undo} other {# undos}`)] : []),
    ...(isColoured ? [$localize`:A help in Wordle, as in 5 guesses and colours:colours`] : []),
  ];
}

/** `5 guesses and 1 hint`. */
export function describePlay(game: DailyGame, play: Play): string {
  return formatList(partsOf(game, play));
}

export function pointCount(points: number): string {
  return plural(points, $localize`one {# point} other {# points}`);
}

export function describeDay(date: string): string {
  return formatDate(date, { weekday: 'long', day: 'numeric', month: 'short' });
}

/** Why a post was left out. Empty for one that wasn't. */
export function describeArrival(arrival: Arrival): string {
  return {
    new: '',
    known: '',
    old: $localize`That result is more than five weeks old, so the table leaves it out.`,
    later: $localize`That result is for a day that is still to come. One of your clocks is wrong.`,
    'no-seat': $localize`Your table is full: it has room for ${MAX_FRIENDS}:count: friends.`,
  }[arrival];
}

export function describeVerdict(own: Play, other: Play, name: string): string {
  const order = byStrokes(own, other);
  if (order === 0) return $localize`You tied with ${name}:name:.`;
  return order < 0 ? $localize`You beat ${name}:name:!` : $localize`${name}:name: did better.`;
}

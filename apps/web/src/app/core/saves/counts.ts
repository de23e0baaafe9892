import type { Stake } from '@engine/saves/at-risk';
import { plural } from '../../ui/format';

export type Counted = Stake | 'rounds';

/** `3 word lists`. */
export function countOf(things: Counted, count: number): string {
  const underWay = $localize`one {# game under way} other {# games under way}`;
  const cases: Record<Counted, string> = {
    results: $localize`one {# finished game} other {# finished games}`,
    rounds: underWay,
    adventures: underWay,
    lists: $localize`one {# word list} other {# word lists}`,
    classes: $localize`one {# class} other {# classes}`,
    stories: $localize`one {# story} other {# stories}`,
    handIns: $localize`one {# pupil’s result} other {# pupils’ results}`,
    missedWords: $localize`one {# tricky word} other {# tricky words}`,
  };
  return plural(count, cases[things]);
}

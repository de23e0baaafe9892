import type { Activity } from '@engine/lists/score';
import { plural } from '../ui/format';

export function startLabels(): Record<Activity, string> {
  return {
    practice: $localize`Practise`,
    twogg: $localize`Play TWoGG`,
    wordle: $localize`Play Wordle`,
  };
}

export function activityNames(): Record<Activity, string> {
  return { practice: $localize`Practice`, twogg: 'TWoGG', wordle: 'Wordle' };
}

export function wordCount(count: number): string {
  return plural(count, $localize`one {# word} other {# words}`);
}

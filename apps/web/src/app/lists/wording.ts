import type { Activity } from '@engine/lists/score';
import { MAX_LETTERS } from '@engine/words/letters';
import type { WordFault } from '@engine/words/word';
import { formatNumber, plural } from '../ui/format';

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

/** Why a text is no word, as a clause to follow a colon. */
export function whyUnplayable(fault: WordFault): string {
  switch (fault.code) {
    case 'no-letters':
      return $localize`it has no letters`;
    case 'one-letter':
      return $localize`it is one letter`;
    case 'not-a-letter':
      return $localize`it holds “${fault.character}:character:”, which is not a letter`;
    case 'too-long':
      return $localize`it has ${formatNumber(fault.length)}:count: letters, and the most is ${MAX_LETTERS}:most:`;
  }
}

import type { CsvLabels } from '@engine/teaching/results/grid';
import { activityNames } from '../lists/wording';
import type { Question } from '../ui/confirm';

export function labels(): CsvLabels {
  return {
    headings: [
      $localize`Pupil`,
      $localize`Attempt`,
      $localize`Activity`,
      $localize`Right first time`,
      $localize`Words asked`,
    ],
    activities: activityNames(),
    marks: { right: $localize`right`, mended: $localize`right later`, missed: $localize`missed` },
  };
}

export function removalQuestion(name: string): Question {
  return {
    question: $localize`Remove this hand-in by “${name}:pupil:”?`,
    detail: $localize`Its link can add it again.`,
    yes: $localize`Remove`,
  };
}

export function clearingQuestion(list: string): Question {
  return {
    question: $localize`Clear all hand-ins for “${list}:list:”?`,
    detail: $localize`The list stays. Only the pupils’ links can bring the results back.`,
    yes: $localize`Clear them all`,
  };
}

export function csvName(list: string): string {
  return $localize`:The name of a file:${list}:list: results` + '.csv';
}

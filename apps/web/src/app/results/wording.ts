import type { CsvLabels } from '@engine/teaching/results/csv';
import type { Mark } from '@engine/teaching/results/hand-in-link';
import { promptNames, stepNames } from '../lists/task-wording';
import { activityNames } from '../lists/wording';
import { plural } from '../ui/format';

/** The same for the pupil and the teacher. */
export const SIGNS: Readonly<Record<Mark, string>> = { right: '✓', mended: '↻', missed: '✗' };

export function pupilCount(count: number): string {
  return plural(count, $localize`one {# pupil} other {# pupils}`);
}

export function labels(): CsvLabels {
  return {
    headings: [
      $localize`Pupil`,
      $localize`Attempt`,
      $localize`Activity`,
      $localize`Right first time`,
      $localize`Words asked`,
    ],
    taskHeadings: [
      $localize`:of practice, as a column’s heading|:Step`,
      $localize`:how a word was asked for, as a column’s heading|:Prompt`,
      $localize`:whether a pupil did the task that is set, as a column’s heading|:As set`,
      $localize`:of a list that was shared in parts, as a column’s heading|:Part`,
    ],
    typedHeading: (written) => $localize`Answer for ${written}:word:`,
    misspellings: $localize`Commonest misspellings (pupils)`,
    steps: stepNames(),
    prompts: promptNames(),
    yes: $localize`yes`,
    no: $localize`no`,
    activities: activityNames(),
    marks: { right: $localize`right`, mended: $localize`right later`, missed: $localize`missed` },
  };
}

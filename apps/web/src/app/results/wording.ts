import type { CsvLabels } from '@engine/teaching/results/grid';
import type { Mark } from '@engine/teaching/results/hand-in-link';
import { activityNames } from '../lists/wording';

/** The same for the pupil and the teacher. */
export const SIGNS: Readonly<Record<Mark, string>> = { right: '✓', mended: '↻', missed: '✗' };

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

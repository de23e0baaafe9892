import type { Mark } from '@engine/teaching/results/hand-in-link';

/** The same for the pupil and the teacher. */
export const SIGNS: Readonly<Record<Mark, string>> = { right: '✓', mended: '↻', missed: '✗' };

import type { Mark } from '@engine/class/hand-in-link';

/** The same for the pupil and the teacher. */
export const SIGNS: Readonly<Record<Mark, string>> = { right: '✓', mended: '↻', missed: '✗' };

import { counted } from '../../phrases';

const MEGABYTE = 1024 * 1024;

export const MAX_LIST_BYTES = 5 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 50 * MEGABYTE;
export const MAX_WORDS = 250_000;
/** Leaves room for repeats, headings and numbering, and bounds the work on a file of scraps. */
export const MAX_ENTRIES = 4 * MAX_WORDS;

const ADVICE = 'Split it into smaller lists.';

export const TOO_LARGE = `It is over the limit of ${MAX_LIST_BYTES / MEGABYTE} MB. ${ADVICE}`;
export const TOO_LARGE_UNPACKED = `It unpacks to over the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Copy the words into a new workbook.`;
export const TOO_MANY_WORDS = `It is over the limit of ${counted(MAX_WORDS, 'word')}. ${ADVICE}`;

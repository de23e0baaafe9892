import type { OpeningBook } from './openings';

export const OPENING_BOOK: OpeningBook = { fingerprint: '', first: '', second: {} };

import * as z from 'zod/mini';
import type { Format } from '../../formats/format';

const move = z.union([
  z.object({ kind: z.enum(['letter', 'word']), text: z.string() }),
  /** `reveal` gives the word up, `next` goes on from a finished word, and `end` stops early. */
  z.object({ kind: z.enum(['pass', 'clue', 'reveal', 'next', 'end']) }),
]);
export type Move = Readonly<z.infer<typeof move>>;

/** A match holds its own words, so it outlives an edit of their list. */
const match = z.object({
  teams: z.array(z.string()).check(z.minLength(2)),
  language: z.nullable(z.string()),
  alphabet: z.array(z.string()),
  words: z
    .array(z.object({ word: z.string(), definition: z.nullable(z.string()) }))
    .check(z.minLength(1)),
  moves: z.array(move),
});
export type Match = Readonly<z.infer<typeof match>>;

export const MATCH_SAVE: Format<Match> = { version: 1, schema: match };

/** Each list has its own match. */
export function matchName(list: string): string {
  return `classroom.match.${list}`;
}

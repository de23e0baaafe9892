import * as z from 'zod/mini';
import type { Format } from '../../formats/format';
import type { Match } from './match';

const move = z.union([
  z.object({ kind: z.enum(['letter', 'word']), text: z.string() }),
  z.object({ kind: z.enum(['pass', 'clue', 'reveal', 'next', 'end']) }),
]);

export const MATCH_SAVE: Format<Match> = {
  version: 1,
  schema: z.object({
    teams: z.array(z.string()).check(z.minLength(2)),
    language: z.nullable(z.string()),
    alphabet: z.array(z.string()),
    words: z
      .array(z.object({ word: z.string(), definition: z.nullable(z.string()) }))
      .check(z.minLength(1)),
    moves: z.array(move),
  }),
};

/** Each list has its own match. */
export function matchName(list: string): string {
  return `classroom.match.${list}`;
}

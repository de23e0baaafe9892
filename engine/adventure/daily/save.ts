// One date's game. It holds its story whole, so that a later change to the pieces can't break it.

import * as z from 'zod/mini';
import type { Format } from '../../formats/format';
import { ADVENTURE_SAVE } from '../play/session-save';
import { dayFields } from './results';

const save = z.object({
  ...dayFields,
  /** A story file. It is checked as the game opens, so that no other page needs that schema. */
  file: z.record(z.string(), z.unknown()),
  session: ADVENTURE_SAVE.schema,
  /** In milliseconds since 1970, as `wonAt` is. */
  playedAt: z.number(),
  /** From the first win on, the tally stands still. */
  wonAt: z.optional(z.number()),
});
export type DailySave = Readonly<z.infer<typeof save>>;

export const DAILY_SAVE: Format<DailySave> = { version: 1, schema: save };

export function dailySaveName(date: string): string {
  return `adventure.daily.${date}`;
}

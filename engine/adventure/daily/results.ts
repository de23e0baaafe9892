// The daily adventures that a player has won. One can't be lost, since undo takes a death back.

import * as z from 'zod/mini';
import type { Format } from '../../formats/format';
import { isDate } from '../../words/daily';

const count = z.int().check(z.minimum(0));

export const tallySchema = z.object({
  /** Every turn taken, also those that were undone or left by a restart. */
  moves: count,
  undos: count,
  hints: count,
});
export type Tally = Readonly<z.infer<typeof tallySchema>>;

/** What a game and its result have in common. */
export const dayFields = {
  date: z.string().check(z.refine(isDate)),
  /** Only a game that was begun on its own day counts for the streak. */
  kind: z.enum(['daily', 'archive']),
  tally: tallySchema,
  /** It takes a search, so a game starts without it. */
  par: z.optional(count.check(z.maximum(10_000))),
};

/** `wonAt` is in milliseconds since 1970. */
const result = z.object({ ...dayFields, wonAt: z.number() });
export type AdventureResult = Readonly<z.infer<typeof result>>;

export const ADVENTURE_RESULTS = 'adventure.results';

/** Oldest first, and one for each date. */
export const ADVENTURE_RESULTS_SAVE: Format<readonly AdventureResult[]> = {
  version: 1,
  schema: z.array(result),
};

/** A date's first result stands, and can only gain its par. Gives back the same if nothing is new. */
export function withWin(
  results: readonly AdventureResult[],
  {
    date,
    kind,
    tally,
    par,
    wonAt,
  }: Omit<AdventureResult, 'wonAt'> & { wonAt?: number | undefined },
): readonly AdventureResult[] {
  const counted = results.find((one) => one.date === date);
  if (!counted)
    return wonAt === undefined ? results : [...results, { date, kind, tally, par, wonAt }];
  const isLate = counted.par === undefined && par !== undefined;
  return isLate ? results.map((one) => (one === counted ? { ...one, par } : one)) : results;
}

/** Where one device played a date on its day and the other later, the first keeps the streak. */
export function mergeWins(
  here: readonly AdventureResult[],
  imported: readonly AdventureResult[],
): readonly AdventureResult[] {
  const byDate = new Map(imported.map((one) => [one.date, one]));
  for (const one of here) {
    if (one.kind === 'daily' || byDate.get(one.date)?.kind !== 'daily') byDate.set(one.date, one);
  }
  return [...byDate.values()].sort((a, b) => a.wonAt - b.wonAt);
}

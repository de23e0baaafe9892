// One pass through a list. A missed word comes back until it is right.

import * as z from 'zod/mini';
import { type ListScore, wordsToRetry } from '../../lists/score';

/** How many other words come before a missed one comes back. */
const GAP = 3;

export const passSchema = z.object({
  id: z.string(),
  list: z.string(),
  /** The words still to be asked, the next one first. */
  queue: z.array(z.string()),
  /** One for each word that has been asked, in that order. */
  results: z.array(
    z.object({ word: z.string(), isRight: z.boolean(), isMended: z.optional(z.boolean()) }),
  ),
});
export type Pass = Readonly<z.infer<typeof passSchema>>;

export function scoreOf({ id, list, results }: Pass): ListScore {
  return { id, list, activity: 'practice', results };
}

export function isOver({ queue }: Pass): boolean {
  return queue.length === 0;
}

export function wordsOfPass({ queue, results }: Pass): string[] {
  return [...new Set([...results.map(({ word }) => word), ...queue])];
}

/** Only the first try at a word decides its result. */
export function withAnswer(pass: Pass, isRight: boolean): Pass {
  const [word, ...rest] = pass.queue;
  if (word === undefined) return pass;
  const results = pass.results.some((result) => result.word === word)
    ? pass.results.map((old) => (old.word === word ? { ...old, isMended: isRight } : old))
    : [...pass.results, { word, isRight }];
  const queue = isRight ? rest : [...rest.slice(0, GAP), word, ...rest.slice(GAP)];
  return { ...pass, queue, results };
}

export function withMissedAgain(pass: Pass): Pass {
  return isOver(pass) ? { ...pass, queue: wordsToRetry(scoreOf(pass)) } : pass;
}

// A pupil's practice on one list, from day to day.

import * as z from 'zod/mini';
import { type Random, sample } from '../../random';
import type { Format } from '../../formats/format';
import { bankOf } from '../../words/bank';
import type { Word } from '../../words/word';
import { isOver, type Pass, passSchema, withAnswer, wordsOfPass } from './pass';

/** A longer list, like a built-in one, is practised a set at a time. */
export const MAX_WHOLE_LIST = 100;
const SET_SIZE = 10;
const MAX_RECENT = 1000;

const schema = z.object({
  pass: passSchema,
  /** The last day on which the pass was opened or played. */
  date: z.string(),
  /** A finished pass that a new day replaced. It may not have been handed in yet. */
  previous: z.optional(passSchema),
  /** Each stays until it is right at the first try on a later day. */
  missed: z.array(z.object({ word: z.string(), date: z.string() })),
  /** The words of earlier sets, which wait until the others have had their turn. */
  recent: z.array(z.string()),
});
export type Progress = Readonly<z.infer<typeof schema>>;

export const PRACTICE_SAVE: Format<Progress> = { version: 1, schema };

/** All that it takes to begin a pass. */
export interface PassSetup {
  readonly list: string;
  readonly words: readonly Word[];
  readonly today: string;
  readonly passId: string;
  readonly random: Random;
  /** It gets one grade, so however long it is, a pass is all of it. */
  readonly isGraded?: boolean | undefined;
}

/** A new pass, with the missed words first. */
export function startPass(before: Progress | undefined, setup: PassSetup): Progress {
  const { list, words, today, passId, random } = setup;
  const listed = new Set(words.map(({ word }) => word));
  const missed = (before?.missed ?? []).filter(({ word }) => listed.has(word));
  const isSet = isInSets(setup);
  const asked = before?.pass.results.map(({ word }) => word) ?? [];
  const recent = isSet ? [...(before?.recent ?? []), ...asked].slice(-MAX_RECENT) : [];
  const size = isSet ? SET_SIZE : words.length;
  const suited = words.filter((word) => !bankOf(list) || isForAnyone(word)).map(({ word }) => word);
  const seen = new Set(recent);
  const fresh = suited.filter((word) => !seen.has(word));
  const groups = [missed.map(({ word }) => word), fresh, suited];
  const queue = [...new Set(groups.flatMap((group) => sample(group, size, random)))].slice(0, size);
  const pass = { id: passId, list, queue, results: [] };
  return { pass, date: today, missed, recent: fresh.length > 0 ? recent : [] };
}

/** Brings stored progress up to date with the day and the list. If it is, it comes back as it was. */
export function resume(stored: Progress | undefined, setup: PassSetup): Progress {
  if (!stored) return startPass(stored, setup);
  const pass = followList(stored.pass, setup);
  if (wordsOfPass(pass).length === 0) return startPass(stored, setup);
  if (stored.date >= setup.today) return pass === stored.pass ? stored : { ...stored, pass };
  if (isOver(pass)) return { ...startPass(stored, setup), previous: pass };
  const missed = new Set(stored.missed.map(({ word }) => word));
  const queue = [...pass.queue].sort((a, b) => Number(missed.has(b)) - Number(missed.has(a)));
  return { ...stored, pass: { ...pass, queue }, date: setup.today };
}

/** Takes an answer to the word that is next. */
export function answered(progress: Progress, isRight: boolean, today: string): Progress {
  const { pass } = progress;
  const [word] = pass.queue;
  if (word === undefined) return progress;
  const isFirstTry = !pass.results.some((result) => result.word === word);
  const missed = isRight
    ? progress.missed.filter((miss) => miss.word !== word || !isFirstTry || miss.date >= today)
    : [...progress.missed.filter((miss) => miss.word !== word), { word, date: today }];
  return { pass: withAnswer(pass, isRight), date: today, missed, recent: progress.recent };
}

/** Puts back a pass that was kept elsewhere. */
export function withPass(before: Progress | undefined, pass: Pass, today: string): Progress {
  return { pass, date: today, missed: before?.missed ?? [], recent: before?.recent ?? [] };
}

/** Words that left the list leave the pass, and new ones join a pass through the whole list. */
function followList(pass: Pass, setup: PassSetup): Pass {
  const listed = new Set(setup.words.map(({ word }) => word));
  const own = new Set(wordsOfPass(pass));
  const added = isInSets(setup) ? [] : [...listed].filter((word) => !own.has(word));
  if (added.length === 0 && [...own].every((word) => listed.has(word))) return pass;
  return {
    ...pass,
    queue: [...pass.queue.filter((word) => listed.has(word)), ...added],
    results: pass.results.filter(({ word }) => listed.has(word)),
  };
}

function isInSets({ list, words, isGraded }: PassSetup): boolean {
  return !isGraded && (!!bankOf(list) || words.length > MAX_WHOLE_LIST);
}

function isForAnyone({ familiarity, length }: Word): boolean {
  return familiarity !== 'advanced' && length > 3;
}

// A pupil's practice on one list, from day to day. Each task has a pass of its own, so changing
// the step or the prompt loses nothing.

import { type Random, sample } from '../../random';
import { type FullTask, type Prompt, STEPS, type Task } from '../../task';
import type { Word } from '../../words/word';
import { isAsSet, isOver, wordsOfPass } from './pass';
import type { Pass, Progress, Sitting } from './saves';

/** A longer list, like a built-in one, is practised a set at a time. */
export const MAX_WHOLE_LIST = 100;
const SET_SIZE = 10;
const MAX_RECENT = 1000;

/** All that it takes to begin a pass. */
export interface PassSetup {
  readonly list: string;
  readonly keys: readonly string[];
  /** For a built-in list: those that a set is drawn from. */
  readonly suited?: readonly string[] | undefined;
  /** These come first. */
  readonly tricky: readonly string[];
  readonly set?: Task | undefined;
  /** For where the teacher has set none. */
  readonly prompt: Prompt;
  readonly today: string;
  readonly passId: string;
  readonly random: Random;
  /** It gets one grade, so however long it is, a pass is all of it. */
  readonly isGraded?: boolean | undefined;
}

/** What practice opens on. */
export function usualTask({ set, prompt }: Pick<PassSetup, 'set' | 'prompt'>): FullTask {
  return { step: set?.step ?? 'type', prompt: set?.prompt ?? prompt };
}

/** Where the end of a pass leads: up the steps, by way of the task that is set. */
export function taskAfter(task: FullTask, set?: Task): FullTask | undefined {
  const goal = usualTask({ set, prompt: task.prompt });
  const next = STEPS[STEPS.indexOf(task.step) + 1];
  const isGoalNext = goal.step === next || (goal.step === task.step && !isAsSet(task, goal));
  return isGoalNext ? goal : next && { ...task, step: next };
}

/** A new pass in the place of the one on show, with the same task unless another is given. */
export function startPass(
  before: Progress | undefined,
  setup: PassSetup,
  task = before?.pass.task ?? usualTask(setup),
): Progress {
  const { list, keys, suited = keys, tricky, set, today, passId, random } = setup;
  const isSet = isInSets(setup);
  const asked = before?.pass.results.map(({ word }) => word) ?? [];
  const recent = isSet ? [...(before?.recent ?? []), ...asked].slice(-MAX_RECENT) : [];
  const size = isSet ? SET_SIZE : keys.length;
  const [seen, listed] = [new Set(recent), new Set(keys)];
  const fresh = suited.filter((word) => !seen.has(word));
  const groups = [tricky.filter((word) => listed.has(word)), fresh, suited];
  // Cards are read in the teacher's order, which may group the words.
  const drawn =
    task.step === 'cards' && !isSet ? keys : groups.flatMap((all) => sample(all, size, random));
  const pass = { id: passId, list, task, queue: [...new Set(drawn)].slice(0, size), results: [] };
  const kept = { ...before, previous: undefined, set };
  return { ...kept, pass, date: today, recent: fresh.length > 0 ? recent : [] };
}

/** Brings stored progress up to date with the day and the list. If it is, it comes back as it was. */
export function resume(stored: Progress | undefined, setup: PassSetup): Progress {
  if (!stored) return startPass(stored, setup);
  const { pass, date, set } = stored;
  const usual = usualTask(setup);
  if (!pass.task)
    return resume({ ...stored, pass: { ...pass, task: { ...usual, step: 'type' } } }, setup);
  const isNewlySet = set?.step !== setup.set?.step || set?.prompt !== setup.set?.prompt;
  const isLeft = date < setup.today && (isOver(pass) || pass.results.length === 0);
  if (!isNewlySet && !isLeft) return caughtUp(stored, setup);
  return withTask({ ...stored, set: setup.set }, usual, setup);
}

/** Puts the pass on show aside, and takes up this task's. In sets, a new one has the same words. */
export function withTask(progress: Progress, task: FullTask, setup: PassSetup): Progress {
  const { pass, date, previous, others = [] } = progress;
  const isFor = (sitting: Sitting): boolean => isAsSet(task, sitting.pass.task ?? { step: 'type' });
  if (isFor(progress)) return caughtUp(progress, setup);
  const waiting = others.find(isFor);
  const rest = [{ pass, date, previous }, ...others].filter(
    (sitting) => sitting !== waiting && (sitting.pass.results.length > 0 || sitting.previous),
  );
  const words = isInSets(setup) && date >= setup.today ? wordsOfPass(pass) : undefined;
  const isOfOtherWords = (one: Pass): boolean =>
    !!words && isOver(one) && wordsOfPass(one).some((word) => !words.includes(word));
  if (waiting?.pass.results.length && !isOfOtherWords(waiting.pass)) {
    const taken = { ...waiting, previous: waiting.previous, pass: { ...waiting.pass, task } };
    return caughtUp({ ...progress, ...taken, others: rest }, setup);
  }
  const started = startPass(progress, setup, task);
  const queue = words ? sample(words, words.length, setup.random) : started.pass.queue;
  const last = waiting?.pass.results.length ? waiting.pass : waiting?.previous;
  return { ...started, pass: { ...started.pass, queue }, previous: scored(last), others: rest };
}

/** Puts a pass in the place of the one on show. */
export function withPass(before: Progress | undefined, pass: Pass, today: string): Progress {
  return { recent: [], ...before, pass, date: today, previous: undefined };
}

/** Of a built-in list. */
export function isForAnyone({ familiarity, length }: Word): boolean {
  return familiarity !== 'advanced' && length > 3;
}

function caughtUp(stored: Progress, setup: PassSetup): Progress {
  const pass = followList(stored.pass, setup);
  if (wordsOfPass(pass).length === 0) return startPass(stored, setup);
  if (stored.date >= setup.today) return pass === stored.pass ? stored : { ...stored, pass };
  if (isOver(pass)) return { ...startPass(stored, setup), previous: scored(pass) };
  const tricky = new Set(pass.task?.step === 'cards' ? [] : setup.tricky);
  const queue = [...pass.queue].sort((a, b) => Number(tricky.has(b)) - Number(tricky.has(a)));
  return { ...stored, pass: { ...pass, queue }, date: setup.today };
}

function scored(pass: Pass | undefined): Pass | undefined {
  return pass?.task?.step === 'cards' ? undefined : pass;
}

/** Words that left the list leave the pass, and new ones join a pass through the whole list. */
function followList(pass: Pass, setup: PassSetup): Pass {
  const listed = new Set(setup.keys);
  const own = new Set(wordsOfPass(pass));
  const added = isInSets(setup) ? [] : [...listed].filter((word) => !own.has(word));
  if (added.length === 0 && [...own].every((word) => listed.has(word))) return pass;
  return {
    ...pass,
    queue: [...pass.queue.filter((word) => listed.has(word)), ...added],
    results: pass.results.filter(({ word }) => listed.has(word)),
  };
}

function isInSets({ keys, suited, isGraded }: PassSetup): boolean {
  return !isGraded && (!!suited || keys.length > MAX_WHOLE_LIST);
}

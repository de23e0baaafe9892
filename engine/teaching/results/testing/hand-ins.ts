import type { Activity } from '../../../lists/score';
import type { Task } from '../../../task';
import { ok } from '../../../result';
import { parseResultsCode } from '../bundle';
import { toHandInCode } from '../hand-in-link';

export const WORDS = ['because', 'café', 'otter'];

/** `marks` has a sign for each word: `+` right, `~` mended, `-` missed, and a space if not asked. */
export function scoreOf(id: string, marks: string, words = WORDS, activity: Activity = 'practice') {
  const results = words.flatMap((word, place) =>
    /[+~-]/.test(marks.charAt(place))
      ? [{ word, isRight: marks[place] === '+', isMended: marks[place] === '~' }]
      : [],
  );
  return { id, list: 'own/week', activity, results };
}

interface Details {
  readonly pass?: string;
  readonly words?: string[];
  readonly activity?: Activity;
  readonly task?: Task;
  /** By the word's place. */
  readonly typed?: readonly (string | undefined)[];
}

export function codeOf(name: string, marks: string, details: Details = {}) {
  const { pass = name, words = WORDS, activity, task, typed = [] } = details;
  const score = scoreOf(pass, marks, words, activity);
  const results = score.results.map((one) => ({ ...one, typed: typed[words.indexOf(one.word)] }));
  return toHandInCode(name, { ...score, task, results }, words);
}

export function linkOf(...handIn: Parameters<typeof codeOf>) {
  return `https://school.example/words/#/class/results/${codeOf(...handIn)}`;
}

/** The one hand-in that a code holds. */
export function parseHandInCode(code: string) {
  const parcel = parseResultsCode(code);
  return parcel.ok ? ok(parcel.value.handIns[0]!) : parcel;
}

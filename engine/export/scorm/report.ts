// What a platform is told, as elements of SCORM 1.2's data model.

import { isOver, type Pass, wordsOfPass } from '../../teaching/practice/pass';

export type Elements = Readonly<Record<string, string>>;

/** What the platform holds already. An element that was never set is ''. */
export interface Standing {
  readonly status: string;
  readonly score: string;
}

export interface Interaction {
  /** The word's place in the list. */
  readonly place: number;
  readonly written: string;
  readonly typed: string;
  readonly isRight: boolean;
}

/** A platform with a pass mark turns `completed` into one of the other two. */
const FINISHED = ['completed', 'passed', 'failed'];
const MAX_RESPONSE_LENGTH = 255;
const MAX_SECONDS = 10_000 * 3600 - 1;

/** Practising again never lowers the score or reopens the lesson. */
export function passElements(pass: Pass, before: Standing): Elements {
  const right = pass.results.filter(({ isRight }) => isRight).length;
  const score = Math.round((100 * right) / wordsOfPass(pass).length);
  return {
    ...(pass.results.length > 0 && {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(Math.max(score, Number(before.score) || 0)),
    }),
    ...(isOver(pass) && { 'cmi.core.lesson_status': 'completed' }),
    ...(!isOver(pass) &&
      !FINISHED.includes(before.status) && { 'cmi.core.lesson_status': 'incomplete' }),
    'cmi.core.exit': isOver(pass) ? '' : 'suspend',
  };
}

/** `count` is the number of interactions that the platform holds. */
export function interactionElements(
  count: number,
  { place, written, typed, isRight }: Interaction,
): Elements {
  const at = `cmi.interactions.${count}`;
  // An id is ASCII, and is often all that a teacher's report shows of a question.
  const letters = written.normalize('NFD').replace(/[^a-z]/gi, '');
  return {
    [`${at}.id`]: `word-${place + 1}${letters && `-${letters}`}`,
    [`${at}.type`]: 'fill-in',
    [`${at}.correct_responses.0.pattern`]: written,
    [`${at}.student_response`]: typed.slice(0, MAX_RESPONSE_LENGTH),
    [`${at}.result`]: isRight ? 'correct' : 'wrong',
  };
}

/** As `HH:MM:SS`, with up to four digits of hours. */
export function timespanOf(milliseconds: number): string {
  const seconds = Math.min(Math.round(milliseconds / 1000), MAX_SECONDS);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

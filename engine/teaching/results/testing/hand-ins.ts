import type { Activity } from '../../../lists/score';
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

export function codeOf(name: string, marks: string, { pass = name, words = WORDS } = {}) {
  return toHandInCode(name, scoreOf(pass, marks, words), [...words].sort());
}

export function linkOf(...handIn: Parameters<typeof codeOf>) {
  return `https://school.example/words/#/class/results/${codeOf(...handIn)}`;
}

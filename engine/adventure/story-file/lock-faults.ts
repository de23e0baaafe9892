import { parseWord } from '../../words/word';
import { wordFaultText } from '../../words/word-fault';
import type { Lock } from '../world/story';
import type { PathFault } from './faults';

const CODE = /^[\p{L}\d]+(?:[ -][\p{L}\d]+)*$/u;

/** The paths start at the lock. */
export function lockFaults({ word, code, clue }: Lock): PathFault[] {
  if (code !== undefined) {
    const message =
      word === undefined ? codeFault(code) : 'A lock takes a "word" or a "code", not both.';
    return message ? [{ path: ['code'], message }] : [];
  }
  // A code needs no clue, so asking for one as well would mislead.
  if (word !== undefined && !codeFault(word)) {
    const message = `"${word}" can’t be a lock’s word, as it has a digit. Write "code: ${word}" instead.`;
    return [{ path: ['word'], message }];
  }
  const faults: PathFault[] = [];
  if ((word === undefined) !== (clue === undefined)) {
    faults.push({ path: [], message: 'A lock needs both a "word" and its "clue", or neither.' });
  }
  const parsed = parseWord(word ?? 'drawn');
  if (!parsed.ok) {
    const message = `"${word}" can’t be a lock’s word: ${wordFaultText(parsed.error)}.`;
    faults.push({ path: ['word'], message });
  }
  return faults;
}

function codeFault(code: string): string | undefined {
  const refusal = `"${code}" can’t be a lock’s code`;
  if (!CODE.test(code))
    return `${refusal}: use digits and letters, with at most a space or - between.`;
  return /\d/.test(code)
    ? undefined
    : `${refusal}, as it has no digit. Make it a "word" with a "clue".`;
}

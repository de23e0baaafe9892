import { parseWord } from '../../words/word';
import { wordFaultText } from '../../words/word-fault';
import type { Lock } from '../world/story';
import type { PathFault } from './faults';

/** The paths start at the lock. */
export function lockFaults({ word, clue }: Lock): PathFault[] {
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

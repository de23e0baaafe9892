// A clue as one small number. The closer the guess, the larger the number.

import { MAX_LETTERS } from '../words/letters';
import type { Clue, LengthClue } from './clue';

const LENGTH_CODES: Record<LengthClue, number> = {
  'too short': 0,
  'too long': 1,
  'right length': 2,
};

/** What each such letter adds to a code. */
export const IN_PLACE = 3;
export const IN_WORD = IN_PLACE * (MAX_LETTERS + 1);
export const CODE_COUNT = IN_WORD * (MAX_LETTERS + 1);

export function codeOf({ inWord, inPlace, length }: Clue): number {
  return inWord * IN_WORD + inPlace * IN_PLACE + LENGTH_CODES[length];
}

export function lengthCode(given: number, wanted: number): number {
  return given === wanted ? 2 : Number(given > wanted);
}

export function winningCode(length: number): number {
  return codeOf({ inWord: length, inPlace: length, length: 'right length' });
}

import { counted } from '../phrases';
import { MAX_LETTERS } from './letters';
import type { WordFault } from './word';

/** In English, to follow a colon, for the command line, the API and stories. */
export function wordFaultText(fault: WordFault): string {
  switch (fault.code) {
    case 'no-letters':
      return 'it has no letters';
    case 'one-letter':
      return 'it is one letter';
    case 'not-a-letter':
      return `it holds “${fault.character}”, which is not a letter`;
    case 'too-long':
      return `it has ${counted(fault.length, 'letter')}, and the most is ${MAX_LETTERS}`;
  }
}

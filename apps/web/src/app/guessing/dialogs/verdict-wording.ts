import type { Verdict } from '@engine/guessing/verdict';
import { counted } from '@engine/phrases';

export function describeVerdict(verdict: Verdict): string {
  switch (verdict.code) {
    case 'found':
      return 'You found it.';
    case 'fits':
      return 'A good guess: it fitted every clue.';
    case 'opening':
      return `An opening that tests ${counted(verdict.newLetters, 'letter')}.`;
    case 'probe': {
      const praise = verdict.newLetters > 1 ? 'A good probe' : 'A probe';
      return `${praise} of ${counted(verdict.newLetters, 'new letter')}.${ruledOutBy(verdict.against)}`;
    }
    case 'retest':
      return `A second look at earlier letters.${ruledOutBy(verdict.against)}`;
    case 'rare-letters':
      return 'Its new letters are rare, so it could tell little.';
    case 'ruled-out':
      return 'Its letters were already ruled out.';
    case 'likely':
      return verdict.hit ? 'A strong choice, and a hit.' : 'A strong choice, but unlucky.';
    case 'common':
      return verdict.hit ? 'A common letter, and a hit.' : 'A common letter, and worth a try.';
    case 'plausible':
      return verdict.hit ? 'Well spotted.' : 'A fair idea: another word has it.';
    case 'long-shot':
      return verdict.hit ? 'A long shot that paid off.' : 'A long shot.';
  }
}

function ruledOutBy(turn: number | undefined): string {
  return turn === undefined ? '' : ` It didn’t fit the clue of guess ${turn + 1}.`;
}

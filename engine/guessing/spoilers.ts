// Which hints need the player's consent, because they could give the word away.

import { keyOf, lettersOf } from '../words/letters';
import type { Hint, Rules } from './game';
import { type Placed, unnamedLetters } from './hints';
import type { Round } from './round';

export type Spoiler = 'only-word' | 'maybe-word';

/**
 * Among so few words, every move that could win is asked about. If only the winning one were, a
 * move that came unasked would be known to fail.
 */
const FEW_WORDS = 5;

/** `placed` has the letters that would follow from what was shown, this hint included. */
export function spoilerIn(
  rules: Rules,
  round: Round,
  hint: Hint,
  placed: Placed = [],
): Spoiler | undefined {
  // TWoGG's solver spells the only word over several hints, and one consent covers them all.
  if (hint.kind === 'definition' || round.hints.some(isOfOnlyWord)) return undefined;
  if (isOfOnlyWord(hint)) return 'only-word';
  const left = unnamedLetters(rules, { ...round, hints: [...round.hints, hint] }, placed);
  return left.length === 0 || mayWin(round, hint) ? 'maybe-word' : undefined;
}

function isOfOnlyWord(hint: Hint): boolean {
  return hint.kind === 'solver' && (hint.reason.code === 'only-word' || hint.reason.words === 1);
}

function mayWin(round: Round, hint: Hint): boolean {
  if (hint.kind !== 'solver' || hint.reason.code === 'only-word') return false;
  const { guess, reason } = hint;
  if (reason.words > FEW_WORDS)
    return keyOf(guess, round.language) === keyOf(round.word, round.language);
  return reason.code === 'narrows'
    ? reason.mayWin
    : lettersOf(round.word, round.language).filter((letter) => !round.guesses.includes(letter))
        .length === 1;
}

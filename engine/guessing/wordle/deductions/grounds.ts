import type { LengthRange, ShownRow, WordleShown } from '../shown';
import { deduce } from './deduce';
import { buildModel, type Model } from './model';
import { type Fact, Prover } from './prover';

/** Something that `deduce` found. `length` stands for both of its bounds. */
export type Claim =
  | { kind: 'present' | 'absent'; letter: string }
  | { kind: 'placed'; letter: string; place: number }
  | { kind: 'length' };

export interface Grounds {
  /** In playing order. Empty when the letter hints or the chosen lengths are proof enough. */
  guesses: string[];
  usesHints: boolean;
}

/** The fact that a claim is about and the value it claims, unless the model can't express it. */
type Question = (model: Model) => readonly [fact: Fact | undefined, value: boolean];
type Proves = (evidence: WordleShown) => boolean;

const STEPS_PER_PROOF = 300_000;
const MAX_STEPS = 10_000_000;
/** Setting a proof up compares each guess with each other, which the prover doesn't count. */
const SETUP_STEPS_PER_PAIR = 10;
/** In a longer game there are too many pairs of guesses to try them all. */
const MAX_ROWS_TO_PAIR = 12;

/**
 * Few guesses that prove the claim between them: one or two if that will do, or else a set with
 * none to spare. The search is bounded, so a very tangled game may name more than it needs.
 */
export function groundsFor(shown: WordleShown, claim: Claim, range: LengthRange = {}): Grounds {
  const proves = proverOf(questionOf(shown, claim, range), range);
  const { rows, letters } = smallProof(shown, proves) ?? trimmed(shown, proves);
  return { guesses: rows.map(({ guess }) => guess), usesHints: letters.length > 0 };
}

function questionOf(shown: WordleShown, claim: Claim, range: LengthRange): Question {
  if (claim.kind === 'length') {
    const { minLength, maxLength } = deduce(shown, range);
    return ({ positions }) => [
      positions.length <= maxLength ? positions[minLength - 1] : undefined,
      true,
    ];
  }
  return ({ letters, unguessed }) => {
    const { copies, places } = letters.get(claim.letter) ?? unguessed;
    return [claim.kind === 'placed' ? places[claim.place] : copies[0], claim.kind !== 'absent'];
  };
}

/** All its proofs share one budget. Once that is spent, it proves nothing more. */
function proverOf(question: Question, range: LengthRange): Proves {
  let stepsLeft = MAX_STEPS;
  return (evidence) => {
    if (stepsLeft <= 0) return false;
    const prover = new Prover();
    const [fact, value] = question(buildModel(prover, evidence, range));
    if (fact && prover.start()) prover.challenge(fact, !value, STEPS_PER_PROOF);
    stepsLeft -= prover.steps + SETUP_STEPS_PER_PAIR * evidence.rows.length ** 2;
    return fact?.value === value;
  };
}

function smallProof(
  { rows, letters, language }: WordleShown,
  proves: Proves,
): WordleShown | undefined {
  const singles = rows.map((row) => [row]);
  const pairs =
    rows.length > MAX_ROWS_TO_PAIR
      ? []
      : rows.flatMap((row, index) => rows.slice(0, index).map((earlier) => [earlier, row]));
  const hintChoices = letters.length > 0 ? [[], letters] : [[]];
  return [[[]], singles, pairs]
    .flatMap((sets: ShownRow[][]) =>
      hintChoices.flatMap((hints) => sets.map((set) => ({ rows: set, letters: hints, language }))),
    )
    .find(proves);
}

/** Drops runs of guesses, ever shorter and the newest first, for as long as the rest will do. */
function trimmed({ rows, letters, language }: WordleShown, proves: Proves): WordleShown {
  for (let run = rows.length; run > 1;) {
    run = Math.ceil(run / 2);
    for (let end = rows.length; end > 0; end -= run) {
      const rest = rows.filter((_, index) => index < end - run || index >= end);
      if (proves({ rows: rest, letters, language })) rows = rest;
    }
  }
  const unhinted = { rows, letters: [], language };
  return letters.length > 0 && proves(unhinted) ? unhinted : { rows, letters, language };
}

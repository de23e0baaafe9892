import type { LengthRange, WordleShown } from '../shown';
import { buildModel, lengthsFrom, type Model } from './model';
import { type Fact, Prover } from './prover';

export interface Deductions {
  minLength: number;
  /** `MAX_LETTERS` when nothing bounds it. */
  maxLength: number;
  /** Folded letters, in order. */
  present: string[];
  /** Covers a–z and the guessed letters of other scripts. */
  absent: string[];
  /** One entry for each of the first `minLength` positions. */
  placed: (string | null)[];
}

/** Steps for one question, round by round, so that a hard question can't starve the easy ones. */
const ALLOWANCES = [0, 30_000, 300_000, 1_000_000];
const BASE_STEPS = 1_500_000;
const STEPS_PER_CLUE = 50_000;
const MAX_STEPS = 6_000_000;

/**
 * What follows for certain from what was shown, with no word list. The search is bounded, so a
 * very tangled game may leave something unsaid. Clues found to be contradictory give no letters.
 */
export function deduce(shown: WordleShown, range: LengthRange = {}): Deductions {
  const { minLength, maxLength } = lengthsFrom(shown, range);
  const prover = new Prover();
  const model = buildModel(prover, shown, range);
  const budget = Math.min(MAX_STEPS, BASE_STEPS + STEPS_PER_CLUE * shown.rows.length);
  if (!prover.start() || !settle(prover, model, budget)) {
    return {
      minLength,
      maxLength,
      present: [],
      absent: [],
      placed: Array.from({ length: minLength }, () => null),
    };
  }

  const letters = [...model.letters.keys()].sort();
  const certain = model.positions.filter(({ value }) => value === true);
  const isIn = (letter: string): boolean | undefined => model.letters.get(letter)?.copies[0]?.value;
  const letterAt = (place: number): string | null =>
    letters.find((letter) => model.letters.get(letter)?.places[place]?.value === true) ?? null;
  return {
    minLength: certain.length,
    // Padding a word with an unguessed letter changes no count, so only the arrows bound it.
    maxLength,
    present: letters.filter((letter) => isIn(letter) === true),
    absent: letters.filter((letter) => isIn(letter) === false),
    placed: certain.map((_, place) => letterAt(place)),
  };
}

/** Tries to refute each answer that the player cares about. False on a contradiction. */
function settle(prover: Prover, { letters, positions }: Model, budget: number): boolean {
  const all = [...new Set(letters.values())];
  const firstCopies = all.flatMap(({ copies }) => copies.slice(0, 1));
  const doubts: [readonly Fact[], boolean][] = [
    [firstCopies, true],
    [firstCopies, false],
    [positions, false],
    [all.flatMap(({ places }) => places), false],
  ];
  for (const allowance of ALLOWANCES) {
    for (const [facts, value] of doubts) {
      for (const fact of facts) {
        if (prover.steps >= budget) return true;
        if (!prover.challenge(fact, value, Math.min(allowance, budget - prover.steps)))
          return false;
      }
    }
  }
  return true;
}

// How good a win was. Par alone can't say, since hints lead along the shortest way.

import type { AdventureResult } from './results';

/** A nudge and the place. */
const MOST_HINTS = 2;

/** The par to measure a win against. Only one that was the player's own work has one. */
export function parToBeat(hints: number, par: number | undefined): number | undefined {
  return hints <= MOST_HINTS ? par : undefined;
}

export function praiseFor(result: AdventureResult): 'brilliant' | 'good' | 'found' {
  const [{ moves, undos, hints }, par] = [result.tally, parToBeat(result.tally.hints, result.par)];
  if (par === undefined || moves > par) return 'found';
  return moves < par && undos + hints === 0 ? 'brilliant' : 'good';
}

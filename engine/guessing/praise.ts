// How good a win was. Par alone can't say: it takes no hints, and is high for an awkward word.

import type { Rules } from './game';
import type { Round } from './round';
import { colouredRows } from './shown';

export type Praise = 'brilliant' | 'good' | 'found' | 'lost';

/** The meaning and a letter. */
const MOST_HINTS = 2;

/** The par to measure a round against. Only a win that was the player's own work has one. */
export function parToBeat(rules: Rules, round: Round, par?: number): number | undefined {
  const { hints } = round;
  const isOwnWork = hints.length <= MOST_HINTS && hints.every(({ kind }) => kind !== 'solver');
  return isOwnWork && rules.status(round) === 'won' ? par : undefined;
}

export function praiseFor(rules: Rules, round: Round, par?: number): Praise {
  if (rules.status(round) !== 'won') return 'lost';
  const { brilliant, usualPar } = rules.scoring;
  const [score, hints] = [rules.score(round), round.hints.length];
  const mark = parToBeat(rules, round, par ?? usualPar);
  if (mark === undefined || score + hints > mark) return 'found';
  const isUnaided = hints === 0 && colouredRows(round) === 0;
  return isUnaided && score < (par ?? 0) && score <= brilliant ? 'brilliant' : 'good';
}

import { listed } from '../../phrases';

export interface Report {
  readonly verdict: 'fair' | 'unfair' | 'not proven';
  readonly rooms: number;
  /** Scenery aside. */
  readonly things: number;
  readonly endings: number;
  /** The states of the reduced search, and those of them from which there is no win, unless that is meant. */
  readonly states: number;
  readonly deadEnds: number;
  /** A win, as it is typed. Empty if none was found. */
  readonly solution: readonly string[];
  /** False if the search for a shorter win was too costly. */
  readonly isShortest: boolean;
  /** The author's names for the ways of losing that they mean. */
  readonly meant: readonly string[];
  readonly findings: readonly string[];
  /** The commands that lead into a dead end, by its finding. */
  readonly waysIn: Readonly<Record<string, readonly string[]>>;
}

/** What it means that a story is fair, to follow a colon. */
export function describeFairness({ meant }: Pick<Report, 'meant'>): string {
  if (meant.length === 0) return 'it can be won from every state.';
  const ways = listed(meant.map((way) => `“${way}”`));
  return `it can be won from every state, but for the ${meant.length > 1 ? 'losses that are' : 'loss that is'} meant: ${ways}.`;
}

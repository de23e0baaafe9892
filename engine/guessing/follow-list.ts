import type { Round, Target } from './round';

/**
 * Brings a round up to date with its list, which may have been edited. A word that has left the
 * list can be played to its end, as a word of no list.
 */
export function followList(round: Round, list: string, words: readonly Target[]): Round {
  const listed = words.find(({ word }) => word === round.word);
  if (!listed) return round.list === null ? round : { ...round, list: null };
  const definition = listed.definition ?? round.definition;
  // A friend's capitals are theirs to choose.
  const { written } = round.kind === 'challenge' ? round : listed;
  return round.list === list && round.definition === definition && round.written === written
    ? round
    : { ...round, list, definition, written };
}

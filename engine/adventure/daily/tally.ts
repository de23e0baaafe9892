// What a day's play has cost. Nothing is ever taken off, so undo and restart are no free exploring.

import { hintsIn } from '../hints/notes';
import { type Session, submitWithSteps } from '../play/session';
import type { Story } from '../world/story';
import type { Tally } from './results';

export const NO_TALLY: Tally = { moves: 0, undos: 0, hints: 0 };

export interface Counted {
  readonly session: Session;
  readonly tally: Tally;
}

/** Plays a typed line. Looking, a failed command and a wrong guess at a lock take no turn. */
export function countLine(story: Story, { session, tally }: Counted, typed: string): Counted {
  const { session: next, steps } = submitWithSteps(story, session, typed);
  const moves = steps.filter((step) => step === 'turn').length;
  return {
    session: next,
    tally: { ...tally, moves: tally.moves + moves, undos: tally.undos + steps.length - moves },
  };
}

/** For what the host does to a session: it gives a hint, or goes back several turns. */
export function countChange({ session, tally }: Counted, next: Session): Counted {
  const undone = Math.max(0, session.history.length - next.history.length);
  const hints = hintsIn(next.transcript.slice(session.transcript.length));
  const known = standingHint(session);
  return {
    session: next,
    tally: {
      ...tally,
      undos: tally.undos + undone,
      hints: tally.hints + hints.filter((hint) => hint !== known).length,
    },
  };
}

/** The latest hint, if the player has only asked again since. To hear it twice costs nothing. */
function standingHint({ transcript }: Session): string | undefined {
  const replies = transcript.filter(({ paragraphs }) => paragraphs.length > 0);
  return hintsIn(replies.slice(-1))[0];
}

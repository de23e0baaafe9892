// How a pupil did on one pass through a list, in practice or in either game.

export const ACTIVITIES = ['practice', 'twogg', 'wordle'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export interface WordResult {
  /** As `Word.word`. */
  readonly word: string;
  /** Spelled right at the first try, or won at the first game. */
  readonly isRight: boolean;
  /** Missed at first, and right when it was tried again. */
  readonly isMended?: boolean | undefined;
}

export interface ListScore {
  /** One for each pass. Trying the missed words again is part of the same pass. */
  readonly id: string;
  readonly list: string;
  readonly activity: Activity;
  readonly results: readonly WordResult[];
}

/** Practice asks a word until it is right, so there every word that was missed is worth another go. */
export function wordsToRetry({ activity, results }: ListScore): string[] {
  return results
    .filter(({ isRight, isMended }) => !isRight && (activity === 'practice' || !isMended))
    .map(({ word }) => word);
}

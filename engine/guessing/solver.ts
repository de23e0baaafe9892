import type { Verdict } from './verdict';

/** Why the solver makes a move. `words` counts those that still fit. */
export type Reason =
  | { readonly code: 'only-word' }
  | { readonly code: 'likely-letter'; readonly words: number; readonly hits: number }
  | {
      readonly code: 'narrows';
      readonly words: number;
      /** The most words that the move's clue can leave. */
      readonly most: number;
      readonly mayWin: boolean;
    };

export interface Move {
  readonly guess: string;
  readonly reason: Reason;
}

/** Each from 0 to 100. */
export interface Scores {
  readonly skill: number;
  readonly luck: number;
}

export interface Judgement extends Scores {
  readonly verdict: Verdict;
}

/** `Shown` is all that a player has been shown. A solver is never given the word. */
export interface Solver<Shown> {
  wordsLeft(shown: Shown): number;
  /** Gives nothing if no word fits. */
  bestMove(shown: Shown): Move | undefined;
  /** Scores the guess that led from one to the other, if any word fits. */
  judge(before: Shown, after: Shown): Judgement | undefined;
}

/** What a guess was worth beside the best one, from 0 to 100. */
export function skillOf(worth: number, best: number): number {
  return worth >= best ? 100 : Math.max(0, Math.round((100 * worth) / best));
}

/** The share of words that would have turned out worse, with equal ones counted as half. */
export function luckOf(outcomes: readonly { words: number; cost: number }[], cost: number): number {
  let worse = 0;
  let all = 0;
  for (const outcome of outcomes) {
    all += outcome.words;
    if (outcome.cost >= cost) worse += outcome.cost > cost ? outcome.words : outcome.words / 2;
  }
  return Math.round((100 * worse) / all);
}

const MAX_POSITIONS = 50_000;

/** Works a position out once. A full cache starts again, so that its memory is bounded. */
export function remember<T>(cache: Map<string, T>, key: string, work: () => T): T {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const value = work();
  if (cache.size >= MAX_POSITIONS) cache.clear();
  cache.set(key, value);
  return value;
}

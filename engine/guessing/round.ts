import * as v from 'valibot';
import type { Format } from '../storage/format';
import { abandon, type Game, newGame, type Rules } from './game';

export interface Target {
  readonly word: string;
  readonly definition: string | null;
}

/** A word, with what a round needs to know of the list that it came from. */
export interface Drawn extends Target {
  readonly list: string;
  /** The keyboard's letters, where they are not a–z. */
  readonly alphabet?: readonly string[] | undefined;
  /** How far through a user's list this word is. */
  readonly progress?: { readonly dealt: number; readonly total: number } | undefined;
}

/** A game as the page keeps it. It holds its own word, so it outlives any change to a list. */
export interface Round extends Game, Drawn {
  readonly id: string;

  /** The word that the player didn't find in the round before. */
  readonly previous: Target | null;
}

export type RoundSetup = Omit<Round, 'guesses' | 'gaveUp' | 'previous'>;

const target = { word: v.pipe(v.string(), v.nonEmpty()), definition: v.nullable(v.string()) };

export const ROUND_SAVE: Format<Round> = {
  version: 1,
  schema: v.object({
    ...target,
    id: v.string(),
    list: v.string(),
    alphabet: v.optional(v.array(v.string())),
    progress: v.optional(v.object({ dealt: v.number(), total: v.number() })),
    guesses: v.array(v.string()),
    gaveUp: v.boolean(),
    previous: v.nullable(v.object(target)),
  }),
};

export function startRound(rules: Rules, setup: RoundSetup, before: Round | undefined): Round {
  const unfound = before && rules.status(abandon(rules, before)) !== 'won';
  const previous = unfound ? { word: before.word, definition: before.definition } : null;
  return { ...setup, ...newGame(setup.word), previous };
}

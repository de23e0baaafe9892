import * as v from 'valibot';
import type { Format } from '../storage/format';
import type { WordFilter } from '../words/pick';
import { DIFFICULTIES } from '../words/word';
import { abandon, type Game, newGame, type Rules } from './game';

/** Each kind is counted apart. */
export const ROUND_KINDS = ['free', 'daily', 'evil', 'challenge'] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

const HINT_KINDS = ['definition', 'letter', 'solver'] as const;
export type HintKind = (typeof HINT_KINDS)[number];

export interface Hint {
  readonly kind: HintKind;
  readonly text: string;
  /** The number of guesses made when it was given. */
  readonly turn: number;
}

/** A player's own note on a letter. */
export type Mark = 'present' | 'absent';

export interface Target {
  readonly word: string;
  readonly definition: string | null;
}

/** A word, with what a round needs to know of the list that it came from. */
export interface Drawn extends Target {
  /** Null for a friend's word that is in no list. */
  readonly list: string | null;
  /** The keyboard's letters, where they are not a–z. */
  readonly alphabet?: readonly string[] | undefined;
  /** How far through a user's list this word is. */
  readonly progress?: { readonly dealt: number; readonly total: number } | undefined;
}

export interface RoundSetup extends Drawn {
  /** The same for the same daily or challenge, so that neither is counted twice. */
  readonly id: string;
  readonly kind: RoundKind;
  /** What the player asked for, and so knows of the word. */
  readonly filter: WordFilter;
  /** A daily's date. */
  readonly date?: string | undefined;
}

/** A game as the page keeps it. It holds its own word, so it outlives any change to a list. */
export interface Round extends Game, RoundSetup {
  readonly hints: readonly Hint[];
  readonly marks: Readonly<Record<string, Mark>>;
  /** The word that the player didn't find in the round before. */
  readonly previous: Target | null;
}

export const targetFields = {
  word: v.pipe(v.string(), v.nonEmpty()),
  definition: v.nullable(v.string()),
};

export const ROUND_SAVE: Format<Round> = {
  version: 1,
  schema: v.object({
    ...targetFields,
    id: v.string(),
    kind: v.picklist(ROUND_KINDS),
    date: v.optional(v.string()),
    list: v.nullable(v.string()),
    filter: v.partial(
      v.object({
        difficulty: v.picklist(DIFFICULTIES),
        minLength: v.number(),
        maxLength: v.number(),
      }),
    ),
    alphabet: v.optional(v.array(v.string())),
    progress: v.optional(v.object({ dealt: v.number(), total: v.number() })),
    guesses: v.array(v.string()),
    gaveUp: v.boolean(),
    hints: v.array(v.object({ kind: v.picklist(HINT_KINDS), text: v.string(), turn: v.number() })),
    marks: v.record(v.string(), v.picklist(['present', 'absent'])),
    previous: v.nullable(v.object(targetFields)),
  }),
};

export function startRound(rules: Rules, setup: RoundSetup, before: Round | undefined): Round {
  const unfound = before && rules.status(abandon(rules, before)) !== 'won';
  const previous = unfound ? { word: before.word, definition: before.definition } : null;
  return { ...setup, ...newGame(setup.word), hints: [], marks: {}, previous };
}

/** Replacing such a round would cost the player a game. */
export function isUnderWay(rules: Rules, round: Round): boolean {
  return round.guesses.length > 0 && rules.status(round) === 'playing';
}

/** Unmarked, in, out, and round again. */
export function cycleMark(round: Round, letter: string): Round {
  const { [letter]: mark, ...others } = round.marks;
  if (mark === 'absent') return { ...round, marks: others };
  return { ...round, marks: { ...others, [letter]: mark ? 'absent' : 'present' } };
}

/** A hint that a guess has overtaken is neither shown nor counted. */
export function withHint(round: Round, hint: Hint): Round {
  const isTimely = round.guesses.length === hint.turn && !round.gaveUp;
  return isTimely ? { ...round, hints: [...round.hints, hint] } : round;
}

/** The solver's move only holds for the turn that it was given at. */
export function currentHints({ hints, guesses }: Round): Hint[] {
  return hints.filter(({ kind, turn }) => kind !== 'solver' || turn === guesses.length);
}

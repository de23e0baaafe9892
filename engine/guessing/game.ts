import type { Result } from '../result';
import type { WordFilter } from '../words/filter';
import type { Language } from '../words/letters';
import type { Difficulty } from '../words/word';
import type { Move } from './solver';

/** Either guessing game. All else about it follows from the word and the moves. */
export interface Game {
  readonly word: string;
  /** With its list's capitals, where that differs. */
  readonly written?: string | undefined;
  /** Decides what counts as a letter. */
  readonly language?: Language;
  readonly guesses: readonly string[];
  readonly gaveUp: boolean;
  /** The hints that were given. A game on the console has none. */
  readonly hints?: readonly Hint[];
  /** The turns at which the board was in colour, in order. */
  readonly colouredTurns?: readonly number[] | undefined;
}

export type Status = 'playing' | 'won' | 'lost';

/** Why a guess was not taken. The page and the console put it into words. */
export type Refusal =
  | { readonly code: 'game-over' | 'no-letter' | 'no-letters' | 'not-a-letter' | 'repeated-letter' }
  | { readonly code: 'stray-character'; readonly character: string }
  | { readonly code: 'too-many-letters'; readonly letters: number; readonly most: number }
  | { readonly code: 'repeated-word' | 'not-in-dictionary'; readonly guess: string };

/** A folded letter of the word and, in a game that tells it, its place from 0. */
export interface GivenLetter {
  readonly letter: string;
  readonly place?: number | undefined;
}

/** `turn` is the number of guesses made when it was given, and `extrasKnown` is `extrasShown` then. */
export type Hint = { readonly turn: number } & (
  | { readonly kind: 'definition'; readonly masked: string }
  | ({ readonly kind: 'letter' } & GivenLetter)
  | ({ readonly kind: 'solver'; readonly extrasKnown?: number | undefined } & Move)
);

/** All that a guessing game defines. */
export interface Rules {
  readonly id: string;
  readonly name: string;
  /** The level that a newcomer gets on a built-in list. */
  readonly firstDifficulty: Difficulty | undefined;
  /** What the easy level asks of a built-in list. */
  readonly easyWords: WordFilter;
  readonly scoring: {
    /** What a score counts. Fewer is better. */
    readonly unit: 'misses' | 'guesses';
    /** The edges of the histogram's bars. Each bar stops short of the next edge. */
    readonly bars: readonly number[];
    /** The worst score that can be called brilliant, however high par is. */
    readonly brilliant: number;
    /** What praise goes by in a round that has no par. */
    readonly usualPar: number;
  };
  readonly score: (game: Game) => number;
  readonly status: (game: Game) => Status;
  readonly guess: <G extends Game>(game: G, input: string) => Result<G, Refusal>;
  /** The letters that the board doesn't show, in the order to give them. */
  readonly letterHints: (game: Game) => GivenLetter[];
  /** The moves as emoji, with no letter among them. */
  readonly picture: (game: Game) => string;
  /** The word that an evil game holds once it has answered this guess. `game` is from before it. */
  readonly evilWord: (pool: readonly string[], game: Game, guess: string) => string;
}

export function newGame(word: string, language?: Language): Game {
  return { word, language, guesses: [], gaveUp: false };
}

export function giveUp<G extends Game>(rules: Rules, game: G): G {
  return rules.status(game) === 'playing' ? { ...game, gaveUp: true } : game;
}

/** Leaving a game for a new one is a loss, unless nothing was guessed yet. */
export function abandon<G extends Game>(rules: Rules, game: G): G {
  return game.guesses.length > 0 ? giveUp(rules, game) : game;
}

/** Replacing such a game would cost the player a loss. */
export function isUnderWay(rules: Rules, game: Game): boolean {
  return game.guesses.length > 0 && rules.status(game) === 'playing';
}

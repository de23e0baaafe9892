import { counted } from '../phrases';
import type { Result } from '../result';
import type { Difficulty } from '../words/word';

export const GAME_IDS = ['twogg', 'wordle'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** Either guessing game. All else about it follows from the word and the moves. */
export interface Game {
  readonly word: string;
  readonly guesses: readonly string[];
  readonly gaveUp: boolean;
}

export type Status = 'playing' | 'won' | 'lost';

/** What a guessing game has to define to be played, saved and counted. */
export interface Rules {
  readonly id: GameId;
  readonly name: string;
  /** The level that a newcomer gets on the built-in list. */
  readonly firstDifficulty: Difficulty | undefined;
  readonly scoring: {
    /** What a score counts, as one and as many. Fewer is better. */
    readonly unit: readonly [string, string];
    /** The edges of the histogram's bars. Each bar stops short of the next edge. */
    readonly bars: readonly number[];
  };
  readonly score: (game: Game) => number;
  readonly status: (game: Game) => Status;
  /** The game after the guess, or why it was refused. */
  readonly guess: <G extends Game>(game: G, input: string) => Result<G>;
}

export const GAME_IS_OVER = 'This game is over.';

export function newGame(word: string): Game {
  return { word, guesses: [], gaveUp: false };
}

/** `1 miss`, `4 guesses`. */
export function describeScore(rules: Rules, game: Game): string {
  return counted(rules.score(game), ...rules.scoring.unit);
}

export function giveUp<G extends Game>(rules: Rules, game: G): G {
  return rules.status(game) === 'playing' ? { ...game, gaveUp: true } : game;
}

/** Leaving a game for a new one is a loss, unless nothing was guessed yet. */
export function abandon<G extends Game>(rules: Rules, game: G): G {
  return game.guesses.length > 0 ? giveUp(rules, game) : game;
}

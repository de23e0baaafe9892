import type { Rules } from '../game';
import { twogg } from '../twogg/twogg';
import { wordle } from '../wordle/wordle';

/** Every guessing game. Saves, dailies, solvers and commands are made for each of these. */
export const GUESSING_GAMES = { twogg, wordle } satisfies Record<string, Rules>;

export type GameId = keyof typeof GUESSING_GAMES;
export const GAME_IDS = Object.keys(GUESSING_GAMES) as GameId[];

// The games that have a daily. Those about words have one in each language.

import { GAME_IDS, GUESSING_GAMES } from '../guessing/registry/games';

export const DAILY_GAMES = [...GAME_IDS, 'adventure'] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

/** What a score counts. Fewer is better. */
export function unitOf(game: DailyGame): 'misses' | 'guesses' | 'moves' {
  return game === 'adventure' ? 'moves' : GUESSING_GAMES[game].scoring.unit;
}

/** The language of the daily that goes with these words. Everyone has the same adventure. */
export function languageOf(game: DailyGame, words: string): string {
  return game === 'adventure' ? 'en' : words;
}

import { type Game, GAME_IS_OVER, type Rules, type Status } from '../guessing/game';
import { fail, ok, type Result } from '../result';
import { charactersOf, foldLetter, isLetter, lettersOf } from '../words/letters';

export const MAX_MISSES = 8;

/** One place on the board. A separator shows from the start. */
export interface Slot {
  readonly character: string;
  readonly state: 'blank' | 'found' | 'separator';
}

export const twogg: Rules = {
  id: 'twogg',
  name: 'TWoGG',
  firstDifficulty: 'easy',
  scoring: {
    unit: ['miss', 'misses'],
    bars: Array.from({ length: MAX_MISSES + 1 }, (_, misses) => misses),
  },
  score: (game) => missesOf(game).length,
  status,
  guess,
};

export function slotsOf({ word, guesses }: Game): Slot[] {
  return charactersOf(word).map((character) => {
    if (!isLetter(character)) return { character, state: 'separator' };
    return { character, state: guesses.includes(foldLetter(character)) ? 'found' : 'blank' };
  });
}

/** How often the word has this folded letter. A miss gives 0. */
export function timesIn(word: string, letter: string): number {
  return lettersOf(word).filter((candidate) => candidate === letter).length;
}

/** In alphabetical order. */
export function missesOf({ word, guesses }: Game): string[] {
  const letters = lettersOf(word);
  return guesses.filter((letter) => !letters.includes(letter)).sort();
}

function status(game: Game): Status {
  if (lettersOf(game.word).every((letter) => game.guesses.includes(letter))) return 'won';
  return game.gaveUp || missesOf(game).length >= MAX_MISSES ? 'lost' : 'playing';
}

function guess<G extends Game>(game: G, input: string): Result<G> {
  if (status(game) !== 'playing') return fail(GAME_IS_OVER);
  const [first] = charactersOf(input.trim());
  if (first === undefined) return fail('Please enter a letter.');
  if (!isLetter(first)) return fail('That is not a letter.');
  const letter = foldLetter(first);
  if (game.guesses.includes(letter)) return fail('You already guessed that letter!');
  return ok({ ...game, guesses: [...game.guesses, letter] });
}

import type { Game, Refusal, Status } from '../game';
import { fail, ok, type Result } from '../../result';
import { foldLetter, isLetter, type Language, lettersOf, placesIn } from '../../words/letters';

export const MAX_MISSES = 8;

/** One place on the board. A space or punctuation mark shows from the start. */
export interface Place {
  readonly character: string;
  readonly state: 'blank' | 'found' | 'separator';
}

const BLANK = '_';
const PLAIN = /^[a-z]*$/;

export function placesOf({ word, guesses, language }: Game): Place[] {
  return placesIn(word, language).map((character) => {
    if (!isLetter(character)) return { character, state: 'separator' };
    return {
      character,
      state: guesses.includes(foldLetter(character, language)) ? 'found' : 'blank',
    };
  });
}

/** What the player sees of a word, as one text: `_ce c_e__`. A found letter shows its accent. */
export function boardOf(word: string, guesses: readonly string[], language?: Language): string {
  if (!PLAIN.test(word)) {
    return placesOf({ word, language, guesses, gaveUp: false })
      .map(({ character, state }) => (state === 'blank' ? BLANK : character))
      .join('');
  }
  let board = '';
  for (const letter of word) board += guesses.includes(letter) ? letter : BLANK;
  return board;
}

export function keyStateOf(
  { word, guesses, language }: Game,
  letter: string,
): 'hit' | 'miss' | undefined {
  if (!guesses.includes(letter)) return undefined;
  return timesIn(word, letter, language) > 0 ? 'hit' : 'miss';
}

/** How often the word has this folded letter. A miss gives 0. */
export function timesIn(word: string, letter: string, language?: Language): number {
  return lettersOf(word, language).filter((candidate) => candidate === letter).length;
}

/** In alphabetical order. */
export function missesOf({ word, guesses, language }: Game): string[] {
  const letters = lettersOf(word, language);
  return guesses.filter((letter) => !letters.includes(letter)).sort();
}

export function status(game: Game): Status {
  if (lettersOf(game.word, game.language).every((letter) => game.guesses.includes(letter)))
    return 'won';
  return game.gaveUp || missesOf(game).length >= MAX_MISSES ? 'lost' : 'playing';
}

export function guess<G extends Game>(game: G, input: string): Result<G, Refusal> {
  if (status(game) !== 'playing') return fail({ code: 'game-over' });
  const [first] = placesIn(input.trim(), game.language);
  if (first === undefined) return fail({ code: 'no-letter' });
  if (!isLetter(first)) return fail({ code: 'not-a-letter' });
  const letter = foldLetter(first, game.language);
  if (game.guesses.includes(letter)) return fail({ code: 'repeated-letter' });
  return ok({ ...game, guesses: [...game.guesses, letter] });
}

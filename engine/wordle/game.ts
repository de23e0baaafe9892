import { type Game, GAME_IS_OVER, type Rules, type Status } from '../guessing/game';
import { fail, ok, type Result } from '../result';
import { charactersOf, isLetter, keyOf, MAX_LETTERS } from '../words/letters';

export const wordle: Rules = {
  id: 'wordle',
  name: 'Slightly-Evil Wordle',
  firstDifficulty: undefined,
  scoring: { unit: ['guess', 'guesses'], bars: [1, 5, 7, 10, 15, 20, 30, Infinity] },
  score: ({ guesses }) => guesses.length,
  status,
  guess,
};

const IGNORED = /^[\s\p{P}\u02bc]/u;

function status({ word, guesses, gaveUp }: Game): Status {
  if (keyOf(guesses.at(-1) ?? '') === keyOf(word)) return 'won';
  return gaveUp ? 'lost' : 'playing';
}

function guess<G extends Game>(game: G, input: string): Result<G> {
  if (status(game) !== 'playing') return fail(GAME_IS_OVER);
  const parsed = parseGuess(input);
  if (!parsed.ok) return parsed;
  const key = keyOf(parsed.value);
  if (game.guesses.some((earlier) => keyOf(earlier) === key)) {
    return fail(`You already guessed “${parsed.value}”.`);
  }
  return ok({ ...game, guesses: [...game.guesses, parsed.value] });
}

/** The letters of a guess, in lower case and with their accents. */
export function parseGuess(input: string): Result<string> {
  const letters = charactersOf(input.toLowerCase()).filter(
    (character) => isLetter(character) || !IGNORED.test(character),
  );
  const stray = letters.find((character) => !isLetter(character));
  if (stray !== undefined) return fail(`“${stray}” is not a letter. Use letters only.`);
  if (letters.length === 0) return fail('Type some letters first.');
  if (letters.length > MAX_LETTERS) {
    return fail(`That has ${letters.length} letters. A guess can have up to ${MAX_LETTERS}.`);
  }
  return ok(letters.join(''));
}

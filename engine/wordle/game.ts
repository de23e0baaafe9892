import type { Game, Refusal, Status } from '../guessing/game';
import { fail, ok, type Result } from '../result';
import { charactersOf, isLetter, keyOf, lettersOf, MAX_LETTERS } from '../words/letters';
import { clueFor } from './clue';

const IGNORED = /^[\s\p{P}\u02bc]/u;

export function status({ word, guesses, gaveUp }: Game): Status {
  if (keyOf(guesses.at(-1) ?? '') === keyOf(word)) return 'won';
  return gaveUp ? 'lost' : 'playing';
}

export function guess<G extends Game>(game: G, input: string): Result<G, Refusal> {
  if (status(game) !== 'playing') return fail({ code: 'game-over' });
  const parsed = parseGuess(input);
  if (!parsed.ok) return parsed;
  const key = keyOf(parsed.value);
  if (game.guesses.some((earlier) => keyOf(earlier) === key)) {
    return fail({ code: 'repeated-word', guess: parsed.value });
  }
  return ok({ ...game, guesses: [...game.guesses, parsed.value] });
}

/** The letters of a guess, in lower case and with their accents. */
export function parseGuess(input: string): Result<string, Refusal> {
  const letters = charactersOf(input.toLowerCase()).filter(
    (character) => isLetter(character) || !IGNORED.test(character),
  );
  const stray = letters.find((character) => !isLetter(character));
  if (stray !== undefined) return fail({ code: 'stray-character', character: stray });
  if (letters.length === 0) return fail({ code: 'no-letters' });
  if (letters.length > MAX_LETTERS) {
    return fail({ code: 'too-many-letters', letters: letters.length, most: MAX_LETTERS });
  }
  return ok(letters.join(''));
}

const PICTURE_ROWS = 10;
const PICTURE_WIDTH = 5;

/** A row shows how near a guess came. All are equally wide, since counts would tell the length. */
export function picture({ word, guesses }: Game): string {
  const rows = guesses.map((guess) => {
    const { inWord, inPlace } = clueFor(word, guess);
    const whole = Math.max(lettersOf(word).length, lettersOf(guess).length);
    // Only all of the letters fill a row, and only none leave it empty.
    const squares = (letters: number): number =>
      letters === whole ? PICTURE_WIDTH : Math.ceil(((PICTURE_WIDTH - 1) * letters) / whole);
    const [green, filled] = [squares(inPlace), squares(inWord)];
    return '🟩'.repeat(green) + '🟨'.repeat(filled - green) + '⬜'.repeat(PICTURE_WIDTH - filled);
  });
  return (rows.length > PICTURE_ROWS ? ['…', ...rows.slice(1 - PICTURE_ROWS)] : rows).join('\n');
}

import type { Game, Refusal, Status } from '../game';
import { fail, ok, type Result } from '../../result';
import {
  charactersOf,
  isLetter,
  keyOf,
  lettersOf,
  lowerCaseOf,
  MAX_LETTERS,
} from '../../words/letters';
import { clueFor } from './clue';

const IGNORED = /^[\s\p{P}\p{Cf}\u02bc´`−]/u;

export function status({ word, guesses, gaveUp, language }: Game): Status {
  if (keyOf(guesses.at(-1) ?? '', language) === keyOf(word, language)) return 'won';
  return gaveUp ? 'lost' : 'playing';
}

export function guess<G extends Game>(game: G, input: string): Result<G, Refusal> {
  if (status(game) !== 'playing') return fail({ code: 'game-over' });
  const { word, guesses, language } = game;
  const characters = charactersOf(lowerCaseOf(input, language)).filter(
    (character) => isLetter(character) || !IGNORED.test(character),
  );
  const stray = characters.find((character) => !isLetter(character));
  if (stray !== undefined) return fail({ code: 'stray-character', character: stray });

  // A guess is kept in lower case and with its accents.
  const tidied = characters.join('');
  const { length } = lettersOf(tidied, language);
  const most = Math.max(MAX_LETTERS, lettersOf(word, language).length);
  if (length === 0) return fail({ code: 'no-letters' });
  if (length > most) return fail({ code: 'too-many-letters', letters: length, most });

  const key = keyOf(tidied, language);
  if (guesses.some((earlier) => keyOf(earlier, language) === key)) {
    return fail({ code: 'repeated-word', guess: tidied });
  }
  return ok({ ...game, guesses: [...guesses, tidied] });
}

const PICTURE_ROWS = 10;
const PICTURE_WIDTH = 5;

/** A row shows how near a guess came. All are equally wide, since counts would tell the length. */
export function picture({ word, guesses, language }: Game): string {
  const rows = guesses.map((guess) => {
    const { inWord, inPlace } = clueFor(word, guess, language);
    const whole = Math.max(lettersOf(word, language).length, lettersOf(guess, language).length);
    // Only all of the letters fill a row, and only none leave it empty.
    const squares = (letters: number): number =>
      letters === whole ? PICTURE_WIDTH : Math.ceil(((PICTURE_WIDTH - 1) * letters) / whole);
    const [green, filled] = [squares(inPlace), squares(inWord)];
    return '🟩'.repeat(green) + '🟨'.repeat(filled - green) + '⬜'.repeat(PICTURE_WIDTH - filled);
  });
  return (rows.length > PICTURE_ROWS ? ['…', ...rows.slice(1 - PICTURE_ROWS)] : rows).join('\n');
}

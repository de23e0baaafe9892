import type { Game, GivenLetter } from '../game';
import { colouredRows, givenLetters } from '../shown';
import { type Language, lettersOf } from '../../words/letters';
import type { WordFilter } from '../../words/filter';
import { type Clue, clueFor } from './clue';
import { type Colour, coloursOf } from './colours';

/** The lengths that the player asked for. */
export type LengthRange = Pick<WordFilter, 'minLength' | 'maxLength'>;

export interface ShownRow {
  readonly guess: string;
  readonly clue: Clue;
  /** Only for a guess that was seen in colour. */
  readonly colours?: readonly Colour[] | undefined;
}

/** All that the player knows, without the word. Every kind of help starts from it. */
export interface WordleShown {
  readonly rows: readonly ShownRow[];
  readonly letters: readonly GivenLetter[];
  readonly language?: Language;
}

export function shownOf(game: Game): WordleShown {
  const coloured = colouredRows(game);
  return {
    rows: game.guesses.map((guess, row) => ({
      guess,
      clue: clueFor(game.word, guess, game.language),
      colours: row < coloured ? coloursOf(game.word, guess, game.language) : undefined,
    })),
    letters: givenLetters(game),
    language: game.language,
  };
}

/** Whether anything names a letter, where a clue only counts. */
export function namesLetters({ rows, letters }: WordleShown): boolean {
  return letters.length > 0 || rows.some(({ colours }) => colours);
}

/** Whether this word would have got the same letter hints and colours. */
export function fitsNamedLetters({ rows, letters, language }: WordleShown, word: string): boolean {
  return (
    letters.every(({ letter, place = -1 }) => lettersOf(word, language)[place] === letter) &&
    rows.every(
      ({ guess, colours }) =>
        !colours || coloursOf(word, guess, language).join() === colours.join(),
    )
  );
}

/** Every letter of the word with its place, but for those that were coloured as in place. */
export function letterHints(game: Game): GivenLetter[] {
  const { rows } = shownOf(game);
  return lettersOf(game.word, game.language)
    .map((letter, place) => ({ letter, place }))
    .filter(({ place }) => !rows.some(({ colours }) => colours?.[place] === 'placed'));
}

import type { Mark, Round } from '../../guessing/round';
import { ALPHABET, extraLetters, lettersOf } from '../../words/letters';
import type { Colour } from '../colours';
import type { Deductions } from './deduce';

/** The notebook's view of the letters. What is certain wins over what the player has marked. */
export interface Notes {
  readonly marks: ReadonlyMap<string, Mark>;
  readonly certain: ReadonlySet<string>;
  readonly placed: readonly (string | null)[];
}

export function notesOf(own: Readonly<Record<string, Mark>>, deductions?: Deductions): Notes {
  const { present = [], absent = [], placed = [] } = deductions ?? {};
  const marks = new Map(Object.entries(own));
  for (const letter of present) marks.set(letter, 'present');
  for (const letter of absent) marks.set(letter, 'absent');
  return { marks, certain: new Set([...present, ...absent]), placed };
}

export interface NotedKey {
  readonly letter: string;
  readonly mark: Mark | undefined;
  readonly isCertain: boolean;
}

/** The round's alphabet, and any other letter that was guessed. */
export function keysOf({ alphabet = ALPHABET, guesses }: Round, notes: Notes): NotedKey[] {
  return [...new Set([...alphabet, ...extraLetters(guesses)])].map((letter) => ({
    letter,
    mark: notes.marks.get(letter),
    isCertain: notes.certain.has(letter),
  }));
}

/** How the notes show on each letter of a guess. */
export function annotate({ marks, placed }: Notes, guess: string): (Colour | undefined)[] {
  return lettersOf(guess).map((letter, place) =>
    placed[place] === letter ? 'placed' : marks.get(letter),
  );
}

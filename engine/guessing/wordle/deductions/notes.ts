import type { Mark, Round } from '../../round';
import { ALPHABET, type Language, lettersOf } from '../../../words/letters';
import type { Colour } from '../colours';
import { keyRows } from '../keyboard';
import type { Deductions } from './deduce';
import type { Claim } from './grounds';

/** What the board shows of the letters. What is certain wins over what the player has marked. */
export interface Notes {
  readonly marks: ReadonlyMap<string, Mark>;
  readonly certain: ReadonlySet<string>;
  readonly placed: readonly (string | null)[];
}

export interface NotedLetter {
  readonly letter: string;
  readonly state: Colour | undefined;
  /** False for the player's own mark. */
  readonly isCertain: boolean;
}

export function notesOf(own: Readonly<Record<string, Mark>>, deductions?: Deductions): Notes {
  const { present = [], absent = [], placed = [] } = deductions ?? {};
  const marks = new Map(Object.entries(own));
  for (const letter of present) marks.set(letter, 'present');
  for (const letter of absent) marks.set(letter, 'absent');
  return { marks, certain: new Set([...present, ...absent]), placed };
}

/** The round's alphabet, and any other letter that was guessed, row by row. */
export function keysOf(round: Round, notes: Notes): NotedLetter[][] {
  const guessed = lettersOf(round.guesses.join(''), round.language);
  const others = guessed.filter((letter) => !ALPHABET.includes(letter)).sort();
  const letters = new Set([...(round.alphabet ?? ALPHABET), ...others]);
  return keyRows([...letters], round.language).map((row) =>
    row.map((letter) => noted(notes, letter, notes.placed.indexOf(letter))),
  );
}

/** How the notes show on each letter of a guess. */
export function annotate(notes: Notes, guess: string, language?: Language): NotedLetter[] {
  return lettersOf(guess, language).map((letter, place) => noted(notes, letter, place));
}

/** What is certain of a tile at this place, or of a key. With nothing, the letter can be marked. */
export function claimAbout(
  notes: Notes,
  letter: string,
  place = notes.placed.indexOf(letter),
): Claim | undefined {
  const { state, isCertain } = noted(notes, letter, place);
  if (!state || !isCertain) return undefined;
  return state === 'placed' ? { kind: state, letter, place } : { kind: state, letter };
}

function noted({ marks, certain, placed }: Notes, letter: string, place: number): NotedLetter {
  return placed[place] === letter
    ? { letter, state: 'placed', isCertain: true }
    : { letter, state: marks.get(letter), isCertain: certain.has(letter) };
}

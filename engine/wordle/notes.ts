import type { Mark } from '../guessing/round';
import { lettersOf } from '../words/letters';
import type { Colour } from './colours';
import type { Deductions } from './deductions';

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

/** How the notes show on each letter of a guess. */
export function annotate({ marks, placed }: Notes, guess: string): (Colour | undefined)[] {
  return lettersOf(guess).map((letter, place) =>
    placed[place] === letter ? 'placed' : marks.get(letter),
  );
}

import { type Language, lettersOf } from '../../words/letters';

export type LengthClue = 'too long' | 'too short' | 'right length';

/** The sign of the word's length less the guess's. */
export const WORD_LENGTH = { 'too long': -1, 'right length': 0, 'too short': 1 } as const;

export interface Clue {
  /** Letters in place are included. */
  readonly inWord: number;
  readonly inPlace: number;
  readonly length: LengthClue;
}

export function clueFor(target: string, guess: string, language?: Language): Clue {
  const wanted = lettersOf(target, language);
  const given = lettersOf(guess, language);
  // Each letter of the target is matched once at most.
  const unmatched = [...wanted];
  for (const letter of given) {
    const place = unmatched.indexOf(letter);
    if (place >= 0) unmatched.splice(place, 1);
  }
  return {
    inWord: wanted.length - unmatched.length,
    inPlace: given.filter((letter, place) => letter === wanted[place]).length,
    length: compareLengths(given.length, wanted.length),
  };
}

function compareLengths(given: number, wanted: number): LengthClue {
  if (given === wanted) return 'right length';
  return given > wanted ? 'too long' : 'too short';
}

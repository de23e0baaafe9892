import { type Language, lettersOf } from '../../words/letters';

export type Colour = 'placed' | 'present' | 'absent';

/** Ordinary Wordle's colours: letters in place are matched first, then the rest from the left. */
export function coloursOf(target: string, guess: string, language?: Language): Colour[] {
  const wanted = lettersOf(target, language);
  const given = lettersOf(guess, language);
  const unmatched = wanted.filter((letter, place) => letter !== given[place]);
  return given.map((letter, place) => {
    if (letter === wanted[place]) return 'placed';
    const match = unmatched.indexOf(letter);
    if (match < 0) return 'absent';
    unmatched.splice(match, 1);
    return 'present';
  });
}

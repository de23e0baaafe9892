import type { Verdict } from '../verdict';
import { type Language, lettersOf } from '../../words/letters';
import { objectionTo } from './objection';
import type { ShownRow, WordleShown } from './shown';

/** Any player knows that few words have these. */
const RARE_LETTERS = [...'jqxz'];

/** For a guess that didn't win. It needs no word list. */
export function verdictOn(before: WordleShown, guess: string): Verdict {
  const { rows, language } = before;
  const letters = [...new Set(lettersOf(guess, language))];
  const tried = rows.flatMap((row) => lettersOf(row.guess, language));
  const untried = letters.filter((letter) => !tried.includes(letter));
  const newLetters = untried.length;
  if (rows.length === 0) return { code: 'opening', newLetters };

  const objection = objectionTo(before, guess);
  if (!objection) return { code: 'fits' };
  const against =
    'guess' in objection ? rows.findIndex((row) => row.guess === objection.guess) : undefined;
  if (newLetters > 0 && untried.every((letter) => RARE_LETTERS.includes(letter)))
    return { code: 'rare-letters' };
  if (newLetters > 0) return { code: 'probe', newLetters, against };
  const isSpent = letters.every((letter) => rows.some((row) => rulesOut(row, letter, language)));
  return isSpent ? { code: 'ruled-out' } : { code: 'retest', against };
}

function rulesOut({ guess, clue, colours }: ShownRow, letter: string, language: Language): boolean {
  const places = lettersOf(guess, language).flatMap((other, place) =>
    other === letter ? place : [],
  );
  if (places.length === 0) return false;
  return clue.inWord === 0 || places.every((place) => colours?.[place] === 'absent');
}

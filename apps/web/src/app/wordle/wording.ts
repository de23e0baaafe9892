// Wordle's own words for the codes and values that its rules give.

import type { Game } from '@engine/guessing/game';
import type { Mark } from '@engine/guessing/round';
import { counted, describeClue, listed } from '@engine/phrases';
import { clueFor, type LengthClue } from '@engine/wordle/clue';
import type { Colour } from '@engine/wordle/colours';
import type { Deductions } from '@engine/wordle/deductions/deduce';
import type { Claim, Grounds } from '@engine/wordle/deductions/grounds';
import type { Objection } from '@engine/wordle/objection';
import { wordle } from '@engine/wordle/wordle';
import {
  capitalOf,
  directionOf,
  type Language,
  MAX_LETTERS,
  MIN_LETTERS,
} from '@engine/words/letters';
import { writtenOf } from '@engine/words/word';
import { describeScore } from '../guessing/round/wording';

export const STATE_NAMES: Record<Colour, string> = {
  placed: 'placed',
  present: 'in',
  absent: 'out',
};

/** The word beside a guess that got this clue. */
const COMPARISONS: Record<LengthClue, string> = {
  'too long': 'shorter than',
  'too short': 'longer than',
  'right length': 'as long as',
};

export function describeRound(game: Game): string {
  const status = wordle.status(game);
  if (status === 'won') {
    return `You won in ${describeScore(wordle, game)}! The word was ${writtenOf(game)}.`;
  }
  if (status === 'lost') return `You gave up. The word was ${writtenOf(game)}.`;
  const last = game.guesses.at(-1);
  if (last === undefined) return 'Any letters will do for a first guess.';
  // Without the mark, a right-to-left word would draw the count after it to its own side.
  const mark = directionOf(last) === 'rtl' ? '\u200e' : '';
  return `${last}${mark}: ${describeClue(clueFor(game.word, last, game.language))}.`;
}

export function describeObjection(objection: Objection, language: Language): string {
  return `Can’t be the word${reasonOf(objection, language)}.`;
}

function reasonOf(objection: Objection, language: Language): string {
  switch (objection.code) {
    case 'length-range':
      return ': its length is not one that you chose';
    case 'letter-hint':
      return `: a hint says that letter ${objection.place + 1} is ${capitalOf(objection.letter, language)}`;
    case 'colours':
      return `: it doesn’t fit the colours of “${objection.guess}”`;
    case 'clue': {
      const { guess, part, shown, draft } = objection;
      if (part === 'length') return `, which is ${COMPARISONS[shown.length]} “${guess}”`;
      const letters = counted(draft[part], 'letter');
      return part === 'inWord'
        ? `: this shares ${letters} with “${guess}”, but the word shares ${shown.inWord}`
        : `: this has ${letters} where “${guess}” does, but the word has ${shown.inPlace}`;
    }
  }
}

/** `5 letters`, `5 to 7 letters`, `5 or more letters`. */
export function describeLengths({ minLength, maxLength }: Deductions): string {
  if (minLength === maxLength) return `${minLength} letters`;
  if (maxLength < MAX_LETTERS) return `${minLength} to ${maxLength} letters`;
  return minLength > MIN_LETTERS ? `${minLength} or more letters` : 'length unknown';
}

export function describeGrounds(
  claim: Claim,
  { guesses, usesHints }: Grounds,
  language: Language,
): string {
  const proofs = guesses.map((guess) => `“${guess}”`).concat(usesHints ? 'your hints' : []);
  if (proofs.length === 0) return 'That follows from the lengths that you chose.';
  const together = proofs.length > 1 ? ' together' : '';
  return `${describeClaim(claim, language)} That follows from ${listed(proofs)}${together}.`;
}

function describeClaim(claim: Claim, language: Language): string {
  if (claim.kind === 'length') return 'No other length fits.';
  const capital = capitalOf(claim.letter, language);
  if (claim.kind === 'placed') return `Letter ${claim.place + 1} is ${capital}.`;
  return `${capital} is ${claim.kind === 'present' ? 'somewhere in' : 'not in'} the word.`;
}

export function describeMark(letter: string, mark: Mark | undefined, language: Language): string {
  const capital = capitalOf(letter, language);
  if (!mark) return `Your mark on ${capital} is gone.`;
  return mark === 'present'
    ? `You marked ${capital} as in the word. Tap it again for out.`
    : `You marked ${capital} as out. Tap it again to clear it.`;
}

// Wordle's own words for the codes and values that its rules give.

import type { Game } from '@engine/guessing/game';
import type { Mark } from '@engine/guessing/round';
import { type Clue, clueFor, type LengthClue } from '@engine/guessing/wordle/clue';
import type { Colour } from '@engine/guessing/wordle/colours';
import type { Deductions } from '@engine/guessing/wordle/deductions/deduce';
import type { Claim, Grounds } from '@engine/guessing/wordle/deductions/grounds';
import type { Objection } from '@engine/guessing/wordle/objection';
import { wordle } from '@engine/guessing/wordle/wordle';
import {
  capitalOf,
  directionOf,
  type Language,
  MAX_LETTERS,
  MIN_LETTERS,
} from '@engine/words/letters';
import { writtenOf } from '@engine/words/word';
import { formatList, plural } from '../../ui/format';

function describeState(state: Colour): string {
  return {
    placed: $localize`:letter|It is in its place:placed`,
    present: $localize`:letter|It is in the word:in`,
    absent: $localize`:letter|It is not in the word:out`,
  }[state];
}

export function describeTile(capital: string, state: Colour): string {
  return `${capital} ${describeState(state)}`;
}

export function describeKey(
  capital: string,
  state: Colour | undefined,
  isCertain: boolean,
): string {
  if (!state) return capital;
  return isCertain
    ? $localize`:The state is placed, in or out:${capital}:letter:, ${describeState(state)}:state: for certain`
    : `${capital}, ${describeState(state)}`;
}

export function describeLength(length: LengthClue): string {
  return {
    'too long': $localize`:Of a guess, in a narrow column:too long`,
    'too short': $localize`:Of a guess, in a narrow column:too short`,
    'right length': $localize`:Of a guess, in a narrow column:right length`,
  }[length];
}

export function describeGuess(guess: string, { inWord, inPlace, length }: Clue): string {
  return $localize`${guess}:guess:: ${inWord}:inWord: in the word, ${inPlace}:inPlace: in place, ${describeLength(length)}:length:`;
}

export function describeRound(game: Game): string {
  const status = wordle.status(game);
  if (status !== 'playing') {
    const ending =
      status === 'won'
        ? plural(
            wordle.score(game),
            $localize`one {You won in # guess!} other {You won in # guesses!}`,
          )
        : $localize`You gave up.`;
    return [ending, $localize`The word was ${writtenOf(game)}:word:.`].join(' ');
  }
  const last = game.guesses.at(-1);
  if (last === undefined) return $localize`Any letters will do for a first guess.`;
  // Without the mark, a right-to-left word would draw the count after it to its own side.
  const mark = directionOf(last) === 'rtl' ? '\u200e' : '';
  return `${describeGuess(last + mark, clueFor(game.word, last, game.language))}.`;
}

export function describeObjection(objection: Objection, language: Language): string {
  switch (objection.code) {
    case 'length-range':
      return $localize`Can’t be the word: its length is not one that you chose.`;
    case 'letter-hint':
      return $localize`Can’t be the word: a hint says that letter ${objection.place + 1}:place: is ${capitalOf(objection.letter, language)}:letter:.`;
    case 'colours':
      return $localize`Can’t be the word: it doesn’t fit the colours of “${objection.guess}:guess:”.`;
    case 'clue': {
      const { guess, part, shown, draft } = objection;
      if (part === 'length') return describeWrongLength(guess, shown.length);
      const letters = letterCount(draft[part]);
      return part === 'inWord'
        ? $localize`Can’t be the word: this shares ${letters}:letters: with “${guess}:guess:”, but the word shares ${shown.inWord}:count:.`
        : $localize`Can’t be the word: this has ${letters}:letters: where “${guess}:guess:” does, but the word has ${shown.inPlace}:count:.`;
    }
  }
}

function letterCount(count: number): string {
  return plural(count, $localize`one {# letter} other {# letters}`);
}

/** The word beside a guess that got this clue. */
function describeWrongLength(guess: string, clue: LengthClue): string {
  return {
    'too long': $localize`Can’t be the word, which is shorter than “${guess}:guess:”.`,
    'too short': $localize`Can’t be the word, which is longer than “${guess}:guess:”.`,
    'right length': $localize`Can’t be the word, which is as long as “${guess}:guess:”.`,
  }[clue];
}

/** `5 letters`, `5 to 7 letters`, `5 or more letters`. */
export function describeLengths({ minLength, maxLength }: Deductions): string {
  if (minLength === maxLength) return letterCount(minLength);
  if (maxLength < MAX_LETTERS) return $localize`${minLength}:fewest: to ${maxLength}:most: letters`;
  return minLength > MIN_LETTERS
    ? $localize`${minLength}:fewest: or more letters`
    : $localize`length unknown`;
}

export function describeGrounds(
  claim: Claim,
  { guesses, usesHints }: Grounds,
  language: Language,
): string {
  const proofs = guesses.map((guess) => $localize`:A quoted guess:“${guess}:guess:”`);
  if (usesHints) proofs.push($localize`:After “That follows from”:your hints`);
  if (proofs.length === 0) return $localize`That follows from the lengths that you chose.`;
  const grounds =
    proofs.length > 1
      ? $localize`That follows from ${formatList(proofs)}:proofs: together.`
      : $localize`That follows from ${formatList(proofs)}:proof:.`;
  return `${describeClaim(claim, language)} ${grounds}`;
}

function describeClaim(claim: Claim, language: Language): string {
  if (claim.kind === 'length') return $localize`No other length fits.`;
  const capital = capitalOf(claim.letter, language);
  if (claim.kind === 'placed')
    return $localize`Letter ${claim.place + 1}:place: is ${capital}:letter:.`;
  return claim.kind === 'present'
    ? $localize`${capital}:letter: is somewhere in the word.`
    : $localize`${capital}:letter: is not in the word.`;
}

export function describeMark(letter: string, mark: Mark | undefined, language: Language): string {
  const capital = capitalOf(letter, language);
  if (!mark) return $localize`Your mark on ${capital}:letter: is gone.`;
  return mark === 'present'
    ? $localize`You marked ${capital}:letter: as in the word. Tap it again for out.`
    : $localize`You marked ${capital}:letter: as out. Tap it again to clear it.`;
}

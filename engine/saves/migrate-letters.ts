// Version 1 rounds ignored every mark, so that `и` found `й`, and took a Korean syllable for one
// letter. This restates their moves, so that a board shows all it did and keeps its outcome.

import type { Hint, Rules } from '../guessing/game';
import type { Round } from '../guessing/round';
import { MAX_MISSES } from '../guessing/twogg/game';
import { twogg } from '../guessing/twogg/twogg';
import { alphabetOf } from '../words/alphabet';
import { bankOf } from '../words/bank';
import { charactersOf, isLetter, keyOf, lettersOf, withoutMarks } from '../words/letters';

export function inTodaysLetters(rules: Rules, old: Round): Round {
  if (old.language !== 'und-x-unmarked') return old;
  const language = bankOf(old.list ?? '')?.language ?? null;
  const round = { ...old, language };
  if ([old.word, ...old.guesses].every((text) => oldKeyOf(text) === keyOf(text, language)))
    return round;
  return {
    ...round,
    ...(rules === twogg ? twoggMoves(round) : wordleMoves(round)),
    hints: round.hints.map((hint) => restated(hint, round)),
    alphabet: alphabetOf([round.word, ...(old.alphabet ?? [])], language),
  };
}

/** A hit becomes every letter that it uncovered. A miss stays only if it still is one. */
function twoggMoves({ word, language, guesses, gaveUp }: Round): Partial<Round> {
  const [places, letters] = [oldPlacesIn(word), lettersOf(word, language)];
  const misses = guesses.filter((guess) => !places.map(oldKeyOf).includes(guess));
  const restate = (guess: string): string[] =>
    misses.includes(guess)
      ? lettersOf(guess, language)
          .filter((letter) => !letters.includes(letter))
          .slice(0, 1)
      : places.flatMap((place) => (oldKeyOf(place) === guess ? lettersOf(place, language) : []));
  return {
    guesses: [...new Set(guesses.flatMap(restate))],
    gaveUp: gaveUp || misses.length >= MAX_MISSES,
  };
}

/** The first guess that is the word by either rule wins. */
function wordleMoves({ word, language, guesses }: Round): Partial<Round> {
  const win = guesses.findIndex(
    (guess) =>
      oldKeyOf(guess) === oldKeyOf(word) || keyOf(guess, language) === keyOf(word, language),
  );
  return win < 0 ? {} : { guesses: [...guesses.slice(0, win), oldPlacesIn(word).join('')] };
}

function restated(hint: Hint, { word, language }: Round): Hint {
  if (hint.kind !== 'letter') return hint;
  const places = oldPlacesIn(word);
  const at = hint.place ?? places.findIndex((place) => oldKeyOf(place) === oldKeyOf(hint.letter));
  const [letter = hint.letter] = lettersOf(places[at] ?? '', language);
  const place = lettersOf(places.slice(0, at).join(''), language).length;
  return { ...hint, letter, ...(hint.place !== undefined && { place }) };
}

function oldPlacesIn(text: string): string[] {
  return charactersOf(text).filter(isLetter);
}

function oldKeyOf(text: string): string {
  return withoutMarks(oldPlacesIn(text).join('')).replaceAll('ς', 'σ');
}

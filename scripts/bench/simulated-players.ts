// Wordle players who differ only in how much of the page they mind.

import { newGame } from '@engine/guessing/game';
import { type Random, randomItem } from '@engine/random';
import { clueFor } from '@engine/guessing/wordle/clue';
import type { Deductions } from '@engine/guessing/wordle/deductions/deduce';
import { type ShownRow, shownOf, type WordleShown } from '@engine/guessing/wordle/shown';
import { lettersOf } from '@engine/words/letters';

/** Reads the page, and tells which words seem possible. */
export type Player = (shown: WordleShown) => (word: string) => boolean;

export const mindsEveryClue: Player = ({ rows }) => fitsClues(rows);

export const mindsLastClue: Player = ({ rows }) => fitsClues(rows.slice(-1));

/** Minds the last clue, the keys' states and the line of what is known. */
export function mindsBoard(deduce: (shown: WordleShown) => Deductions): Player {
  return (shown) => {
    const known = deduce(shown);
    const fitsLastClue = mindsLastClue(shown);
    return (word) => fitsKnown(known, lettersOf(word)) && fitsLastClue(word);
  };
}

/** Guesses at random among the words that seem possible, and none twice. The words are keys, and include the target. */
export function play(
  player: Player,
  words: readonly string[],
  target: string,
  random: Random,
): string[] {
  const guesses: string[] = [];
  while (guesses.at(-1) !== target) {
    const seemsPossible = player(shownOf({ ...newGame(target), guesses }));
    if (!seemsPossible(target)) throw new Error(`The player ruled out “${target}”.`);
    // Drawing until a word fits is as fair as listing all that do, and far quicker.
    let guess: string;
    do guess = randomItem(words, random) ?? target;
    while (!seemsPossible(guess) || guesses.includes(guess));
    guesses.push(guess);
  }
  return guesses;
}

function fitsClues(rows: readonly ShownRow[]): (word: string) => boolean {
  return (word) =>
    rows.every(({ guess, clue }) => {
      const { inWord, inPlace, length } = clueFor(word, guess);
      return inWord === clue.inWord && inPlace === clue.inPlace && length === clue.length;
    });
}

function fitsKnown(known: Deductions, letters: readonly string[]): boolean {
  return (
    letters.length >= known.minLength &&
    letters.length <= known.maxLength &&
    known.present.every((letter) => letters.includes(letter)) &&
    !known.absent.some((letter) => letters.includes(letter)) &&
    known.placed.every((letter, place) => letter === null || letter === letters[place])
  );
}

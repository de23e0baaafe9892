// Par's player keeps in mind the possible lengths, the letters of any guess that scored nothing,
// and the last few clues. It guesses any new word that agrees with those.

import { medianScore } from '../par';
import { type Random, randomItem } from '../../random';
import type { Language } from '../../words/letters';
import { type Clue, clueFor, WORD_LENGTH } from './clue';
import { codeOf, coderFor, type Entry, Lexicon } from './lexicon';

const CLUES_IN_MIND = 2;
const MAX_PAR = 20;

/** In guesses, for a player who knows these words and the word. */
export function wordlePar(word: string, words: readonly string[], language?: Language): number {
  return medianScore(word, words, language, (key, known) => {
    const lexicon = new Lexicon(language);
    const entries = known.map((other) => lexicon.entryOf(other));
    return (random) => guessesTaken(key, entries, random, language);
  });
}

function guessesTaken(
  word: string,
  known: readonly Entry[],
  random: Random,
  language: Language,
): number {
  let possible = known;
  let inMind: ((entry: Entry) => boolean)[] = [];
  for (let guesses = 1; guesses < MAX_PAR; guesses++) {
    const guess = randomItem(
      possible.filter((entry) => inMind.every((fits) => fits(entry))),
      random,
    );
    if (!guess || guess.word === word) return guesses;
    const clue = clueFor(word, guess.word, language);
    const [coder, code] = [coderFor(guess), codeOf(clue)];
    possible = stillPossible(possible, guess, clue);
    inMind = [(entry: Entry) => coder(entry) === code, ...inMind].slice(0, CLUES_IN_MIND);
  }
  return MAX_PAR;
}

/** Applies the part of a clue that is never forgotten. */
function stillPossible(entries: readonly Entry[], guess: Entry, clue: Clue): Entry[] {
  const absent = clue.inWord === 0 ? [...guess.word] : [];
  return entries.filter(
    (entry) =>
      entry !== guess &&
      Math.sign(entry.length - guess.length) === WORD_LENGTH[clue.length] &&
      !absent.some((letter) => entry.word.includes(letter)),
  );
}

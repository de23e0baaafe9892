import type { Game } from '../guessing/game';
import { capitalOf, lettersOf } from '../words/letters';

export function letterHints({ word, guesses }: Game): string[] {
  return [...new Set(lettersOf(word))]
    .filter((letter) => !guesses.includes(letter))
    .map((letter) => `The word has the letter ${capitalOf(letter)}.`);
}

import type { Game } from '../guessing/game';
import { capitalOf, lettersOf } from '../words/letters';

export function letterHints({ word }: Game): string[] {
  return lettersOf(word).map((letter, place) => `Letter ${place + 1} is ${capitalOf(letter)}.`);
}

import { slotsOf } from './game';

const BLANK = '_';
const PLAIN = /^[a-z]*$/;

/** What the player sees of a word, as one text: `_ce c_e__`. A found letter shows its accent. */
export function boardOf(word: string, guesses: readonly string[]): string {
  if (!PLAIN.test(word)) {
    return slotsOf({ word, guesses, gaveUp: false })
      .map(({ character, state }) => (state === 'blank' ? BLANK : character))
      .join('');
  }
  let board = '';
  for (const letter of word) board += guesses.includes(letter) ? letter : BLANK;
  return board;
}

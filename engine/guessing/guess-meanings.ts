// What a guessed word means. A guess may be typed without its accents, so it can be several words.

import { type Dictionary, type Meaning, meaningOf } from '../words/dictionary';
import { keyOf, type Language } from '../words/letters';
import { type Word, writtenOf } from '../words/word';

type Listed = Pick<Word, 'word' | 'written' | 'definition' | 'isBorrowed'>;

/** A list's own definitions, as a dictionary. Of two entries for a word, the later counts. */
export function dictionaryOf(words: readonly Listed[]): Dictionary {
  return new Map(
    [...new Map(words.map((one) => [one.word, one]))].flatMap(([word, one]) =>
      one.definition && !one.isBorrowed
        ? [[word, { written: writtenOf(one), definition: one.definition }]]
        : [],
    ),
  );
}

export function meaningsOf(guess: string, dictionary: Dictionary, language: Language): Meaning[] {
  const key = keyOf(guess, language);
  const alike = [...dictionary.keys()].filter((word) => keyOf(word, language) === key);
  // `cote` may be `côte` too, but `côte` is not `côté`, nor is `well` `we'll`.
  const meant = alike.includes(guess)
    ? alike.filter((word) => word === guess || (guess === key && /^\p{L}+$/u.test(word)))
    : alike;
  return meant.flatMap((word) => meaningOf(word, dictionary) ?? []);
}

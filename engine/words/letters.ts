// A word is kept as it is written and compared by its folded letters, so that case, accents and
// punctuation never decide a guess.

export const ALPHABET: readonly string[] = [...'abcdefghijklmnopqrstuvwxyz'];
export const MIN_LETTERS = 2;
export const MAX_LETTERS = 40;

// Nearly every word is plain, and Unicode's tables are slow to load on a cheap phone.
const PLAIN = /^[a-z]*$/;
const CHARACTER = /\P{M}\p{M}*/gu;
// U+02BC is an apostrophe that Unicode counts as a letter.
const LETTER = /^(?!\u02bc)\p{L}/u;
const SEPARATOR = /^[\s'’‘\u02bc\p{Pd}]$/u;

/** A text's characters as a reader sees them: an accent stays with its letter. */
export function charactersOf(text: string): string[] {
  return PLAIN.test(text) ? text.split('') : (text.normalize('NFC').match(CHARACTER) ?? []);
}

export function isLetter(character: string): boolean {
  return /^[a-z]$/.test(character) || LETTER.test(character);
}

/** A space, hyphen or apostrophe: part of a word, but never guessed or counted. */
export function isSeparator(character: string): boolean {
  return SEPARATOR.test(character);
}

/** `É` gives `e`, and `ς` gives `σ`. */
export function foldLetter(letter: string): string {
  if (PLAIN.test(letter)) return letter;
  const bare = letter.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
  return bare === 'ς' ? 'σ' : bare;
}

/** The folded letters of a text, without anything else. */
export function lettersOf(text: string): string[] {
  return PLAIN.test(text) ? text.split('') : charactersOf(text).filter(isLetter).map(foldLetter);
}

/** Two texts are the same word when their keys are equal: `Ice-cream` gives `icecream`. */
export function keyOf(text: string): string {
  return PLAIN.test(text) ? text : lettersOf(text).join('');
}

/** The capital for a key or a tile. `ß` stays, since `SS` would look like two letters. */
export function capitalOf(letter: string): string {
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? capital : letter;
}

/** The letters that these words need beyond a–z, in order. */
export function extraLetters(words: Iterable<string>): string[] {
  const extra = new Set<string>();
  for (const word of words) {
    if (PLAIN.test(word)) continue;
    for (const letter of lettersOf(word)) if (!PLAIN.test(letter)) extra.add(letter);
  }
  return [...extra].sort();
}

/** The keys for a list: a–z and its other letters, or those alone if it has none of a–z. */
export function alphabetOf(words: readonly string[]): string[] {
  const usesLatin = words.some((word) => /[a-z]/.test(keyOf(word)));
  return [...(usesLatin ? ALPHABET : []), ...extraLetters(words)];
}

const OTHER_ALPHABETS = ['αβγδεζηθικλμνξοπρστυφχψω', 'абвгдежзиклмнопрстуфхцчшщъыьэюя', 'æðđłøœßþ'];

/** The keys for a word with no list. Its own letters alone would give it away. */
export function alphabetAround(word: string): string[] {
  const letters = lettersOf(word);
  const kin = OTHER_ALPHABETS.filter((alphabet) =>
    letters.some((letter) => alphabet.includes(letter)),
  );
  return alphabetOf([word, ...kin]);
}

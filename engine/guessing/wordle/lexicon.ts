// Works out clues in bulk. A word is a set of traits, two for each letter: "has a second e" and
// "has e in place 4". The traits that two words share add up to their clue.

import { type Language, lettersOf, MAX_LETTERS } from '../../words/letters';
import type { Clue, LengthClue } from './clue';

const TRAITS_PER_LETTER = 2 * MAX_LETTERS;

const LENGTH_CODES: Record<LengthClue, number> = {
  'too short': 0,
  'too long': 1,
  'right length': 2,
};

/** What each such letter adds to a code. */
const IN_PLACE = 3;
const IN_WORD = IN_PLACE * (MAX_LETTERS + 1);
export const CODE_COUNT = IN_WORD * (MAX_LETTERS + 1);

export interface Entry {
  readonly word: string;
  readonly length: number;
  /** Even for a letter in the word, and odd for a letter in place. */
  readonly traits: readonly number[];
}

export class Lexicon {
  private readonly letterIds = new Map<string, number>();

  constructor(private readonly language?: Language) {}

  entryOf(word: string): Entry {
    const letters = lettersOf(word, this.language);
    const traits = new Array<number>(2 * letters.length);
    letters.forEach((letter, place) => {
      let repeats = 0;
      for (let earlier = 0; earlier < place; earlier++) if (letters[earlier] === letter) repeats++;
      const first = this.idOf(letter) * TRAITS_PER_LETTER;
      traits[2 * place] = first + 2 * repeats;
      traits[2 * place + 1] = first + 2 * place + 1;
    });
    return { word, length: letters.length, traits };
  }

  private idOf(letter: string): number {
    const id = this.letterIds.get(letter) ?? this.letterIds.size;
    if (id === this.letterIds.size) this.letterIds.set(letter, id);
    return id;
  }
}

/** A clue as one small number. The closer the guess, the larger the number. */
export function codeOf({ inWord, inPlace, length }: Clue): number {
  return inWord * IN_WORD + inPlace * IN_PLACE + LENGTH_CODES[length];
}

function lengthCode(given: number, wanted: number): number {
  return given === wanted ? 2 : Number(given > wanted);
}

export function winningCode(length: number): number {
  return codeOf({ inWord: length, inPlace: length, length: 'right length' });
}

/** Gives the clue code of one guess for any target. */
export function coderFor(guess: Entry): (target: Entry) => number {
  const worths = new Uint8Array(Math.max(0, ...guess.traits) + 1);
  for (const trait of guess.traits) worths[trait] = worthOf(trait);
  return ({ length, traits }) => {
    let code = lengthCode(guess.length, length);
    for (const trait of traits) if (trait < worths.length) code += worths[trait] ?? 0;
    return code;
  };
}

/** The clue codes of many guesses: a row for each, with a column for each target. */
export function clueTable(guesses: readonly Entry[], targets: readonly Entry[]): Uint16Array {
  const holders = new Map<number, number[]>();
  targets.forEach(({ traits }, column) => {
    for (const trait of traits) {
      if (!holders.get(trait)?.push(column)) holders.set(trait, [column]);
    }
  });
  const lengthRows: Uint16Array[] = [];
  const table = new Uint16Array(guesses.length * targets.length);
  guesses.forEach(({ length, traits }, row) => {
    const start = row * targets.length;
    lengthRows[length] ??= Uint16Array.from(targets, (target) => lengthCode(length, target.length));
    table.set(lengthRows[length], start);
    for (const trait of traits) {
      const columns = holders.get(trait);
      if (!columns) continue;
      const worth = worthOf(trait);
      for (const column of columns) table[start + column] = (table[start + column] ?? 0) + worth;
    }
  });
  return table;
}

function worthOf(trait: number): number {
  return trait % 2 === 0 ? IN_WORD : IN_PLACE;
}

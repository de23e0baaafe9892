import type { GivenLetter } from '../../game';
import { ALPHABET, lettersOf, MAX_LETTERS, MIN_LETTERS } from '../../../words/letters';
import type { LengthRange, ShownRow, WordleShown } from '../shown';
import type { Fact, Prover } from './prover';

interface Row extends ShownRow {
  readonly letters: readonly string[];
}

export interface LetterFacts {
  /** Entry `n`: the target has more than `n` of this letter. */
  readonly copies: readonly Fact[];
  /** Entry `n`: the target has this letter at position `n`. */
  readonly places: readonly Fact[];
}

export interface Model {
  /** The guessed and given letters, and a–z. Any other letter may fill a position that they leave. */
  readonly letters: ReadonlyMap<string, LetterFacts>;
  /** Stands for every letter that was neither guessed nor given. */
  readonly unguessed: LetterFacts;
  /** Entry `n`: the target has more than `n` letters. */
  readonly positions: readonly Fact[];
}

interface Count {
  readonly facts: ReadonlySet<Fact>;
  readonly total: number;
}

/** Two counts that differ in more facts than this rarely say anything by their difference. */
const MAX_DIFFERENCE = 4;

/** Gives the prover the rules that a target must keep to earn these clues, colours and hints. */
export function buildModel(prover: Prover, shown: WordleShown, range: LengthRange): Model {
  const rows = shown.rows.map((row) => ({ ...row, letters: lettersOf(row.guess, shown.language) }));
  const given = shown.letters;
  const { minLength, maxLength } = lengthsFrom(shown, range);
  const positions = ladder(prover, maxLength);
  prover.require({ plus: positions, min: minLength });

  const letters = new Map<string, LetterFacts>();
  for (const [letter, namedAt] of namedPlaces(rows, given)) {
    // Copies beyond one for each place where it was guessed or given would change no clue.
    letters.set(letter, letterFacts(prover, namedAt.size, maxLength));
  }
  // The clues can't tell unguessed letters apart, so one stands for them all.
  const unguessed = letterFacts(prover, 1, maxLength);
  const all = [...letters.values(), unguessed];
  for (const letter of ALPHABET) if (!letters.has(letter)) letters.set(letter, unguessed);
  prover.require({ plus: all.flatMap(({ copies }) => copies), minus: positions, max: 0 });
  positions.forEach((position, place) => {
    prover.require({
      plus: all.flatMap(({ places }) => places[place] ?? []),
      minus: [position],
      max: 0,
    });
  });

  const inWord: Count[] = [];
  const inPlace: Count[] = [];
  for (const { letters: guess, clue } of rows) {
    const copies = guess.flatMap((letter, place) => {
      const earlier = guess.slice(0, place).filter((other) => other === letter).length;
      return letters.get(letter)?.copies[earlier] ?? [];
    });
    const places = guess.flatMap((letter, place) => letters.get(letter)?.places[place] ?? []);
    inWord.push({ facts: new Set(copies), total: clue.inWord });
    inPlace.push({ facts: new Set(places), total: clue.inPlace });
  }
  requireCounts(prover, inWord);
  requireCounts(prover, inPlace);
  for (const row of rows) requireColours(prover, letters, row);
  for (const { letter, place = -1 } of given) {
    requireValue(prover, letters.get(letter)?.places[place], true);
  }
  return { letters, unguessed, positions };
}

/** The bounds that the arrows and the chosen range set. */
export function lengthsFrom(
  { rows, language }: WordleShown,
  range: LengthRange,
): { minLength: number; maxLength: number } {
  let minLength = Math.max(MIN_LETTERS, range.minLength ?? MIN_LETTERS);
  let maxLength = Math.min(MAX_LETTERS, range.maxLength ?? MAX_LETTERS);
  for (const { guess, clue } of rows) {
    const { length } = lettersOf(guess, language);
    const slack = clue.length === 'right length' ? 0 : 1;
    if (clue.length !== 'too long') minLength = Math.max(minLength, length + slack);
    if (clue.length !== 'too short') maxLength = Math.min(maxLength, length - slack);
  }
  return { minLength, maxLength };
}

/** Each coloured tile of a letter is a copy in the target, and a grey one says there are no more. */
function requireColours(prover: Prover, facts: Model['letters'], { letters, colours }: Row): void {
  if (!colours) return;
  letters.forEach((letter, place) => {
    const { copies = [], places = [] } = facts.get(letter) ?? {};
    const found = letters.filter(
      (other, at) => other === letter && colours[at] !== 'absent',
    ).length;
    requireValue(prover, places[place], colours[place] === 'placed');
    if (colours[place] === 'absent') requireValue(prover, copies[found], false);
    else requireValue(prover, copies[found - 1], true);
  });
}

function requireValue(prover: Prover, fact: Fact | undefined, value: boolean): void {
  if (fact) prover.require({ plus: [fact], min: Number(value), max: Number(value) });
}

function letterFacts(prover: Prover, maxCopies: number, maxLength: number): LetterFacts {
  const copies = ladder(prover, maxCopies);
  const places = Array.from({ length: maxLength }, () => prover.newFact());
  prover.require({ plus: places, minus: copies, min: 0, max: 0 });
  return { copies, places };
}

function namedPlaces(
  rows: readonly Row[],
  given: readonly GivenLetter[],
): Map<string, Set<number>> {
  const guessed = rows.flatMap(({ letters }) =>
    letters.map((letter, place) => ({ letter, place })),
  );
  const places = new Map<string, Set<number>>();
  for (const { letter, place = -1 } of [...guessed, ...given]) {
    places.set(letter, (places.get(letter) ?? new Set<number>()).add(place));
  }
  return places;
}

/** Facts of which each implies the one before. */
function ladder(prover: Prover, size: number): Fact[] {
  const rungs: Fact[] = [];
  while (rungs.length < size) {
    const rung = prover.newFact();
    if (rungs.length > 0) prover.require({ plus: [rung], minus: rungs.slice(-1), max: 0 });
    rungs.push(rung);
  }
  return rungs;
}

/** Differences between like guesses are implied, but stating them spares a long search. */
function requireCounts(prover: Prover, counts: readonly Count[]): void {
  counts.forEach(({ facts, total }, index) => {
    const own = [...facts];
    prover.require({ plus: own, min: total, max: total });
    for (const other of counts.slice(0, index)) {
      const plus = own.filter((fact) => !other.facts.has(fact));
      const shared = own.length - plus.length;
      const size = plus.length + other.facts.size - shared;
      const difference = total - other.total;
      const decisive = difference === plus.length || difference === shared - other.facts.size;
      if (shared === 0 || size === 0 || (size > MAX_DIFFERENCE && !decisive)) continue;
      const minus = [...other.facts].filter((fact) => !facts.has(fact));
      prover.require({ plus, minus, min: difference, max: difference });
    }
  });
}

// A stand-in for a casual TWoGG player, whose share of wins measures how hard a word is. It draws
// common letters until half of the word shows, then letters of some word that still fits.

import { type Random, randomItem } from '../random';
import { MAX_MISSES } from './game';
import { ALPHABET } from '../words/letters';

/** For each letter of a–z, the places that hold it, as bits. */
type Places = readonly number[];

export interface SimulatedPlayer {
  /** For each letter, the square of its share of all letters. */
  readonly weights: readonly number[];
  /** The known words by length, letter and that letter's places, so a search starts small. */
  readonly shelves: ReadonlyMap<number, readonly Places[]>;
}

interface Target {
  readonly length: number;
  readonly places: Places;
  /** For each of its letters, the known words that have it in the same places. */
  readonly lookalikes: readonly (readonly Places[] | undefined)[];
}

const LETTERS = ALPHABET.map((_, letter) => letter);
const MAX_LENGTH = 20;

/** A player who knows these words, which are a–z and at most 20 letters long. */
export function simulatedPlayer(words: readonly string[]): SimulatedPlayer {
  const shelves = new Map<number, Places[]>();
  for (const word of words) {
    const places = placesOf(word);
    for (const letter of LETTERS.filter((letter) => places[letter])) {
      const key = shelfKey(word.length, letter, places);
      const shelf = shelves.get(key) ?? [];
      shelf.push(places);
      shelves.set(key, shelf);
    }
  }
  const text = words.join('');
  const weights = ALPHABET.map((letter) => (text.split(letter).length / (text.length + 1)) ** 2);
  return { weights, shelves };
}

/** The share of `games` games on this word that the player wins. */
export function winRate(
  player: SimulatedPlayer,
  word: string,
  games: number,
  random: Random,
): number {
  const { length } = word;
  const places = placesOf(word);
  const lookalikes = LETTERS.map((letter) => player.shelves.get(shelfKey(length, letter, places)));
  let won = 0;
  for (let game = 0; game < games; game++) {
    if (wins(player, { length, places, lookalikes }, random)) won++;
  }
  return won / games;
}

function wins({ weights }: SimulatedPlayer, target: Target, random: Random): boolean {
  const guessed: number[] = [];
  const unguessed = LETTERS.slice();
  let fitting: readonly Places[] | undefined;
  let shown = 0;
  let misses = 0;
  while (shown < target.length && misses < MAX_MISSES) {
    if (shown * 2 >= target.length) {
      fitting = (fitting ?? fewestLookalikes(target, guessed)).filter((places) =>
        guessed.every((letter) => places[letter] === target.places[letter]),
      );
    }
    const idea = fitting && randomItem(fitting, random);
    const ofIdea = idea && unguessed.filter((letter) => idea[letter]);
    const letter = (ofIdea && randomItem(ofIdea, random)) ?? drawLetter(unguessed, weights, random);
    guessed.push(letter);
    unguessed.splice(unguessed.indexOf(letter), 1);
    const found = countBits(target.places[letter] ?? 0);
    if (found === 0) misses++;
    shown += found;
  }
  return shown === target.length;
}

function fewestLookalikes(target: Target, guessed: readonly number[]): readonly Places[] {
  let fewest: readonly Places[] | undefined;
  for (const letter of guessed) {
    const shelf = target.lookalikes[letter];
    if (shelf && shelf.length < (fewest?.length ?? Infinity)) fewest = shelf;
  }
  return fewest ?? [];
}

function drawLetter(
  letters: readonly number[],
  weights: readonly number[],
  random: Random,
): number {
  let rest = random() * letters.reduce((sum, letter) => sum + (weights[letter] ?? 0), 0);
  for (const letter of letters) {
    rest -= weights[letter] ?? 0;
    if (rest < 0) return letter;
  }
  // Only rounding leaves a remainder.
  return letters.at(-1) ?? 0;
}

function placesOf(word: string): Places {
  return ALPHABET.map((letter) =>
    [...word].reduce((bits, held, place) => (held === letter ? bits | (1 << place) : bits), 0),
  );
}

function shelfKey(length: number, letter: number, places: Places): number {
  return ((places[letter] ?? 0) * (MAX_LENGTH + 1) + length) * ALPHABET.length + letter;
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}

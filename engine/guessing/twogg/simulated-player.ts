// A stand-in for a casual TWoGG player, whose share of wins measures how hard a word is. It draws
// common letters until half of the word shows, then letters of some word that still fits.

import { type Random, randomItem } from '../../random';
import { MAX_MISSES } from './game';
import { ALPHABET } from '../../words/letters';

/** For each letter of the alphabet, the places that hold it, as bits. */
type Places = readonly number[];

export interface SimulatedPlayer {
  readonly alphabet: readonly string[];
  /** For each letter, the square of its share of all letters. */
  readonly weights: readonly number[];
  /** The known words by length, letter and that letter's places, so a search starts small. */
  readonly groups: ReadonlyMap<number, readonly Places[]>;
}

interface Target {
  readonly length: number;
  readonly places: Places;
  /** For each of its letters, the known words that have it in the same places. */
  readonly lookalikes: readonly (readonly Places[] | undefined)[];
}

export const MAX_LENGTH = 20;

/** A player who knows these words, which are of this alphabet and at most 20 letters long. */
export function simulatedPlayer(words: readonly string[], alphabet = ALPHABET): SimulatedPlayer {
  const groups = new Map<number, Places[]>();
  for (const word of words) {
    const places = placesOf(word, alphabet);
    for (const letter of [...alphabet.keys()].filter((letter) => places[letter])) {
      const key = groupKey(word.length, letter, places);
      const group = groups.get(key) ?? [];
      group.push(places);
      groups.set(key, group);
    }
  }
  const text = words.join('');
  const weights = alphabet.map((letter) => (text.split(letter).length / (text.length + 1)) ** 2);
  return { alphabet, weights, groups };
}

/** The share of `games` games on this word that the player wins. */
export function winRate(
  player: SimulatedPlayer,
  word: string,
  games: number,
  random: Random,
): number {
  const playGame = gamesOn(player, word);
  let won = 0;
  for (let game = 0; game < games; game++) {
    if (playGame(random) < MAX_MISSES) won++;
  }
  return won / games;
}

/** Each call of the result plays one game on this word, and gives the player's misses. */
export function gamesOn(player: SimulatedPlayer, word: string): (random: Random) => number {
  const { length } = word;
  const places = placesOf(word, player.alphabet);
  const lookalikes = places.map((_, letter) => player.groups.get(groupKey(length, letter, places)));
  return (random) => play(player, { length, places, lookalikes }, random);
}

/** Gives the misses. */
function play({ weights }: SimulatedPlayer, target: Target, random: Random): number {
  const guessed: number[] = [];
  const unguessed = weights.map((_, letter) => letter);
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
  return misses;
}

function fewestLookalikes(target: Target, guessed: readonly number[]): readonly Places[] {
  let fewest: readonly Places[] | undefined;
  for (const letter of guessed) {
    const group = target.lookalikes[letter];
    if (group && group.length < (fewest?.length ?? Infinity)) fewest = group;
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

function placesOf(word: string, alphabet: readonly string[]): Places {
  return alphabet.map((letter) =>
    [...word].reduce((bits, held, place) => (held === letter ? bits | (1 << place) : bits), 0),
  );
}

function groupKey(length: number, letter: number, places: Places): number {
  return ((places[letter] ?? 0) * (MAX_LENGTH + 1) + length) * places.length + letter;
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}

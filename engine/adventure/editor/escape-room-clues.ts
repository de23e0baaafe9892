// A door's clue must tell something of its word, and yet not spell it.

import { sample, seededRandom } from '../../random';
import { isLetter, type Language, placesIn } from '../../words/letters';
import { maskDefinition } from '../../words/mask';
import { staysWhole } from '../../words/translation';
import { type Word, writtenOf } from '../../words/word';
import { UNKNOWN_LANGUAGE } from '../world/locks';

/** Beside a blank, these say nothing: `to ___`. */
const EMPTY_WORDS = /(?<![\p{L}\p{M}])(?:an?|the|to|of|or|and|is|be|it|s)(?![\p{L}\p{M}])/giu;
const SHUFFLES = 40;

/** The word's definition, unless the lock would blank all that it says. */
export function definitionClue(word: Word, language: Language): string | undefined {
  const { definition } = word;
  if (!definition?.trim()) return undefined;
  const written = writtenOf(word);
  if (staysWhole(written, definition, language)) return definition;
  const masked = maskDefinition(written, definition, language ?? UNKNOWN_LANGUAGE);
  const isTelling = masked === definition || /[\p{L}\p{N}]/u.test(masked.replace(EMPTY_WORDS, ''));
  return isTelling ? definition : undefined;
}

/** The letters that the lock counts: sorted, or where that is too like the word, in a better order. */
export function lettersClue(word: string, language: Language): string {
  const letters = placesIn(word, language ?? UNKNOWN_LANGUAGE).filter(isLetter);
  if (new Set(letters).size === 1) return `It has ${letters.length} letters, all the same.`;
  const sorted = [...letters].sort();
  const random = seededRandom(word);
  const shuffles = Array.from({ length: SHUFFLES }, () => sample(letters, letters.length, random));
  const fair = Math.min(2, letters.length / 2);
  const cost = (order: readonly string[]): number => Math.max(fair, likeness(order, letters));
  const best = [[...sorted].reverse(), ...shuffles].reduce(
    (kept, order) => (cost(order) < cost(kept) ? order : kept),
    sorted,
  );
  return `It has these letters: ${best.join(' ')}`;
}

/** Counts the letters that keep their place, and the pairs that stay neighbours. */
function likeness(order: readonly string[], letters: readonly string[]): number {
  const pairsOf = (row: readonly string[]): string[] =>
    row.slice(1).map((letter, at) => `${row[at]}${letter}`);
  // A word is easily read backwards, but a very short one has few other orders.
  const backwards = letters.length > 3 ? pairsOf([...letters].reverse()) : [];
  const pairs = [...pairsOf(letters), ...backwards];
  const inPlace = order.filter((letter, at) => letter === letters[at]);
  return inPlace.length + pairsOf(order).filter((pair) => pairs.includes(pair)).length;
}

// Takes the letter that is in the most words, unless playing on from another loses fewer of them.

import { groupBy } from '../../group';
import { type Language, lettersOf } from '../../words/letters';
import { boardOf } from './game';

export interface Candidate {
  readonly word: string;
  readonly language: Language;
  /** Folded, and each once. */
  readonly letters: readonly string[];
}

const MAX_WORDS_TO_PLAY_ON = 600;
/** How many of the commonest letters are tried at this move and the next ones. Later, only one is. */
const LETTERS_TRIED = [5, 2, 2, 2, 2, 2];

export function candidateOf(word: string, language?: Language): Candidate {
  return { word, language, letters: [...new Set(lettersOf(word, language))] };
}

export function chooseLetter(
  words: readonly Candidate[],
  guessed: readonly string[],
  missesLeft: number,
): string | undefined {
  if (words.length > MAX_WORDS_TO_PLAY_ON) return commonestLetters(words, guessed)[0];
  return bestLetter(words, guessed, missesLeft, 0, Infinity).letter;
}

/** The words, grouped by what the letter would show. */
export function splitBy(
  words: readonly Candidate[],
  letter: string,
): { words: Candidate[]; hit: boolean }[] {
  const groups = groupBy(words, ({ word, language, letters }) =>
    letters.includes(letter) ? boardOf(word, [letter], language) : undefined,
  );
  return [...groups].map(([board, group]) => ({ words: group, hit: board !== undefined }));
}

/** Of the letters tried `depth` moves ahead, the one that loses the fewest words, up to `limit`. */
function bestLetter(
  words: readonly Candidate[],
  guessed: readonly string[],
  missesLeft: number,
  depth: number,
  limit: number,
): { letter: string | undefined; lost: number } {
  const letters = commonestLetters(words, guessed).slice(0, LETTERS_TRIED[depth] ?? 1);
  let best = { letter: letters[0], lost: letters.length > 0 ? limit : 0 };
  for (const letter of letters) {
    if (best.lost === 0) break;
    const lost = lossesAfter(letter, words, guessed, missesLeft, depth, best.lost);
    if (lost < best.lost) best = { letter, lost };
  }
  return best;
}

/** How many of the words are lost by this letter and good play after it, counted up to `limit`. */
function lossesAfter(
  letter: string,
  words: readonly Candidate[],
  guessed: readonly string[],
  missesLeft: number,
  depth: number,
  limit: number,
): number {
  const guesses = [...guessed, letter];
  let lost = 0;
  for (const { words: group, hit } of splitBy(words, letter)) {
    const left = hit ? missesLeft : missesLeft - 1;
    if (left <= 0) lost += group.length;
    // Each miss rules a word out, so a group no larger than the misses left is safe.
    else if (group.length > left) {
      lost += bestLetter(group, guesses, left, depth + 1, limit - lost).lost;
    }
    if (lost >= limit) break;
  }
  return lost;
}

function commonestLetters(words: readonly Candidate[], guessed: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const { letters } of words) {
    for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  for (const letter of guessed) counts.delete(letter);
  return [...counts].sort(([, a], [, b]) => b - a).map(([letter]) => letter);
}

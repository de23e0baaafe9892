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

const MAX_WORDS_TO_PLAY_ON = 400;
const LETTERS_TRIED = 5;

export function candidateOf(word: string, language?: Language): Candidate {
  return { word, language, letters: [...new Set(lettersOf(word, language))] };
}

export function chooseLetter(
  words: readonly Candidate[],
  guessed: readonly string[],
  missesLeft: number,
): string | undefined {
  const letters = commonestLetters(words, guessed);
  if (words.length > MAX_WORDS_TO_PLAY_ON) return letters[0];
  let best: string | undefined;
  let fewest = Infinity;
  for (const letter of letters.slice(0, LETTERS_TRIED)) {
    const lost = lossesAfter(letter, words, guessed, missesLeft);
    if (lost < fewest) [best, fewest] = [letter, lost];
    if (fewest === 0) break;
  }
  return best;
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

/** How many of the words are lost by this letter, and then always the commonest. */
function lossesAfter(
  letter: string,
  words: readonly Candidate[],
  guessed: readonly string[],
  missesLeft: number,
): number {
  const guesses = [...guessed, letter];
  let lost = 0;
  for (const { words: group, hit } of splitBy(words, letter)) {
    const left = hit ? missesLeft : missesLeft - 1;
    if (left <= 0) lost += group.length;
    // Each miss rules a word out, so a group no larger than the misses left is safe.
    else if (group.length > left) {
      const [next] = commonestLetters(group, guesses);
      if (next !== undefined) lost += lossesAfter(next, group, guesses, left);
    }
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

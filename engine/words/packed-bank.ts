// The page's copy of a bank's answers, which is a seventh smaller to download than answers.tsv. Its
// first line has a character for each word's labels, the second the labels that those stand for,
// and the third the words.

import { fail, ok, type Result } from '../result';
import { spelled } from './bank';
import type { Language } from './letters';
import { DIFFICULTIES, FAMILIARITIES, type Word, writtenOf } from './word';

/** Label sets are numbered from this code point, the commonest first. */
const FIRST_MARK = 0x21;

/**
 * Each word as how many letters to drop from the end of the one before, and the letters to add. An
 * ending then reads the same after any stem, which compresses well.
 */
export function packSorted(words: readonly string[]): string {
  const steps = words.map((word, place) => {
    const before = words[place - 1] ?? '';
    let shared = 0;
    while (shared < word.length - 1 && word[shared] === before[shared]) shared++;
    return `${before.length - shared}${word.slice(shared)}`;
  });
  return steps.join('');
}

export function unpackSorted(text: string): string[] {
  const added = text.split(/\d+/);
  let word = '';
  return (text.match(/\d+/g) ?? []).map(
    (dropped, place) => (word = word.slice(0, word.length - +dropped) + added[place + 1]),
  );
}

/** The words must be in the bank's order. */
export function packBank(words: readonly Word[]): string {
  const labels = words.map(({ difficulty, familiarity, topics = [] }) =>
    [difficulty, familiarity, ...topics].join(),
  );
  const counts = new Map<string, number>();
  for (const one of labels) counts.set(one, (counts.get(one) ?? 0) + 1);
  const sets = [...counts].sort(([, a], [, b]) => b - a).map(([one]) => one);
  const marks = labels.map((one) => String.fromCharCode(FIRST_MARK + sets.indexOf(one)));
  return `${marks.join('')}\n${sets.join(';')}\n${packSorted(words.map(writtenOf))}\n`;
}

export function unpackBank(text: string, language?: Language): Result<Word[]> {
  const [marks = '', sets = '', spellings = ''] = text.split(/\r?\n/);
  const labels = sets.split(';').map((set) => {
    const [level, known, ...topics] = set.split(',');
    const difficulty = DIFFICULTIES.find((name) => name === level);
    const familiarity = FAMILIARITIES.find((name) => name === known);
    return (
      difficulty && {
        definition: null,
        difficulty,
        familiarity,
        topics: topics.length ? topics : undefined,
      }
    );
  });
  const words = unpackSorted(spellings).flatMap((word, place) => {
    const own = labels[marks.charCodeAt(place) - FIRST_MARK];
    // A spread of both takes several times as long, on the way to a first move.
    return own ? Object.assign(spelled(word, language), own) : [];
  });
  return words.length > 0 && words.length === marks.length
    ? ok(words)
    : fail('The word bank is incomplete.');
}

import Papa from 'papaparse';
import { type Word, writtenOf } from '../words/word';
import { readText } from './reader/read-list';

/** A list as text to edit, in the plainest form that reads back as the same list, with no question. */
export function listText(words: readonly Word[], language: string | null = null): string {
  const rows = words.map((word) => [writtenOf(word), word.definition ?? ''] as const);
  const plain = rows.map(([word, clue]) => (clue ? `${word}: ${clue}` : word)).join('\n');
  const reading = readText(plain, language ? { language } : {});
  const readsBack =
    reading.ok &&
    !reading.value.layout.isAmbiguous &&
    rows.every(([word, clue], place) => {
      const read = reading.value.words[place];
      return read && writtenOf(read) === word && (read.definition ?? '') === clue;
    });
  if (readsBack) return plain;
  // The reader takes a semicolon for a delimiter too.
  const quotes = (cell: string): boolean => cell.includes(';');
  return Papa.unparse([['word', 'definition'], ...rows], { newline: '\n', quotes });
}

import { readText } from './reader/read-list';
import type { Word } from '../words/word';

/** A list as text to edit, in the plainest form that reads back as the same list. */
export function listText(words: readonly Word[]): string {
  const plain = words
    .map(({ word, definition }) => (definition ? `${word}: ${definition}` : word))
    .join('\n');
  const reading = readText(plain);
  const readsBack =
    reading.ok &&
    words.every(({ word, definition }, place) => {
      const read = reading.value.words[place];
      return read?.word === word && read.definition === definition;
    });
  if (readsBack) return plain;
  const rows = words.map(
    ({ word, definition }) => `${word},"${(definition ?? '').replaceAll('"', '""')}"`,
  );
  return ['word,definition', ...rows].join('\n');
}

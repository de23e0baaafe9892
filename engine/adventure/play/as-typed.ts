// The parser drops accents and capitals, which can decide a guess at a lock: `ano` is not `año`.

import { type Words, wordsOf } from '../parser/words';

const TYPED_WORD = /[\p{L}\p{M}\p{N}]+(?:['’‘`][\p{L}\p{M}]+)*/gu;

/** Gives runs of the parser's words from a line, in their order, as they were typed there. */
export function asTyped(line: string, runs: readonly Words[]): readonly Words[] {
  // Unicode's tables are slow to load on a cheap phone, and a plain line loses nothing.
  if (/^[a-z ]*$/.test(line)) return runs;
  const typed = [...(line.match(TYPED_WORD) ?? [])];
  const plain = typed.map((word) => wordsOf(word).join(' '));
  return runs.map((words) =>
    words.map((word) => {
      const at = plain.indexOf(word);
      // The next word that reads the same is another one.
      if (at >= 0) plain[at] = '';
      return typed[at] ?? word;
    }),
  );
}

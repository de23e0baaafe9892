// The words that a word search must not spell by chance.

export interface BlockedWords {
  readonly words: ReadonlySet<string>;
  /** Every start of a word, so that a search along a line can stop early. */
  readonly starts: ReadonlySet<string>;
}

/** A text as it reads in a grid, in any language: capitals, with no accents or spaces. */
export function plainCapitals(text: string): string {
  return text.toUpperCase().normalize('NFD').replace(/\P{L}/gu, '').normalize('NFC');
}

/** A word a line. `#` starts a comment line. */
export function parseBlockedWords(text: string): BlockedWords {
  const lines = text.split('\n').filter((line) => !line.startsWith('#'));
  return blockedWordsOf(lines);
}

export function blockedWordsOf(texts: readonly string[]): BlockedWords {
  const words = texts.map(plainCapitals).filter(Boolean);
  const starts = words.flatMap((word) => Array.from(word, (_, end) => word.slice(0, end + 1)));
  return { words: new Set(words), starts: new Set([...starts, ...words]) };
}

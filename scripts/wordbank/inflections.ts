/** What a word would be without an ending: `ed` and `hoped` give `hop` and `hope`. */
export function basesOf(word: string, ending: 's' | 'ed' | 'ing' | 'er' | 'est'): string[] {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  if (ending === 's') {
    if (stem.endsWith('s')) return [];
    return [
      stem,
      stem.replace(/(?<=[sxzho])e$/, ''),
      stem.replace(/ie$/, 'y'),
      stem.replace(/ve$/, 'f'),
    ];
  }
  if (!/[aeiouy]/.test(stem)) return [];
  return [
    stem,
    `${stem}e`,
    stem.replace(/(.)\1$/, '$1'),
    stem.replace(/i$/, 'y'),
    stem.replace(/y$/, 'ie'),
    stem.replace(/ck$/, 'c'),
  ];
}

/** The words of which this one could be the plural, the past tense or the -ing form. */
export function plainBasesOf(word: string): string[] {
  return (['s', 'ed', 'ing'] as const).flatMap((ending) => basesOf(word, ending));
}

export function pluralOf(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

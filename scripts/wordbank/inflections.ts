import type { Form } from '@engine/words/dictionary';
import type { PartOfSpeech } from '@engine/words/word';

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

/**
 * A word's inflections by the rules of spelling, as far as they are words. A form that two parts of
 * speech share, as `walks`, comes first for the first of them.
 */
export function regularFormsOf(
  word: string,
  parts: readonly PartOfSpeech[],
  isWord: (form: string) => boolean,
): [word: string, form: Form][] {
  const named = (form: Form, spellings: readonly string[]): [string, Form][] =>
    spellings.filter(isWord).map((spelling) => [spelling, form]);
  return parts
    .flatMap((part) => {
      if (part === 'noun') return named('plural', [...withS(word), word.replace(/sis$/, 'ses')]);
      if (part === 'verb') {
        return [
          ...named('third person', withS(word)),
          ...named('past', withEnding(word, 'ed')),
          ...named('present participle', withEnding(word, 'ing')),
        ];
      }
      // With no `openest`, `opener` would be only a thing that opens.
      const superlatives = named('superlative', withEnding(word, 'est'));
      return superlatives.length > 0
        ? [...named('comparative', withEnding(word, 'er')), ...superlatives]
        : [];
    })
    .filter(([spelling]) => spelling !== word);
}

function withS(word: string): string[] {
  // `echoes` but `pianos`, and `arches` but `monarchs`.
  if (/(?:[^aeiou]o|ch)$/.test(word)) return [`${word}s`, `${word}es`];
  return [pluralOf(word.replace(/quy$/, 'quie'))];
}

function withEnding(word: string, ending: 'ed' | 'ing' | 'er' | 'est'): string[] {
  if (ending === 'ing') {
    if (word.endsWith('ie')) return [`${word.slice(0, -2)}ying`];
    if (/[eoy]e$/.test(word)) return [`${word}ing`];
  } else if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}i${ending}`];
  if (word.endsWith('e')) return [word.slice(0, -1) + ending];
  if (word.endsWith('ic')) return [`${word}k${ending}`];
  const doubled = word + word.slice(-1) + ending;
  // One short syllable always doubles, so `hoped` is not from `hop`. In a longer word stress decides.
  if (/^(?:s?qu|[^aeiou]*)[aeiou][^aeiouwxy]$/.test(word)) return [doubled];
  return /[aeiou][^aeiouwxy]$/.test(word) ? [word + ending, doubled] : [word + ending];
}

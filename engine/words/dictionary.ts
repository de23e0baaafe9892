// What a word means. A bank's files of definitions hold its answers, other headwords, and the
// inflections and spellings that lead to a headword.

import { linesOf } from './bank';

/** How a word differs from its headword. `are` is `present`, `walked` is `past`, and `taken` a `past participle`. */
export const FORMS = [
  'plural',
  'present',
  'third person',
  'past',
  'past participle',
  'present participle',
  'comparative',
  'superlative',
  'British spelling',
  'other spelling',
] as const;
export type Form = (typeof FORMS)[number];

export interface Headword {
  /** With its capitals, as in `Monday`. */
  readonly written: string;
  readonly definition: string;
}

export interface Variant {
  readonly written: string;
  /** A headword in lower case, and never another variant. */
  readonly base: string;
  readonly form: Form;
}

export type Entry = Headword | Variant;

/** By each word in lower case. */
export type Dictionary = ReadonlyMap<string, Entry>;

export interface Meaning extends Headword {
  /** Set on an inflection or another spelling, whose definition is that of this headword. */
  readonly base: string | null;
  readonly form: Form | null;
}

export function meaningOf(word: string, dictionary: Dictionary): Meaning | undefined {
  const entry = dictionary.get(word);
  if (!entry || 'definition' in entry) return entry && { ...entry, base: null, form: null };
  const headword = dictionary.get(entry.base);
  return headword && 'definition' in headword
    ? { ...entry, definition: headword.definition }
    : undefined;
}

/** A line for each: `word<TAB>definition`, or `word<TAB><TAB>headword<TAB>form`. */
export function formatEntries(entries: readonly Entry[]): string {
  const rest = (entry: Entry): string =>
    'definition' in entry ? entry.definition : `\t${entry.base}\t${entry.form}`;
  return entries.map((entry) => `${entry.written}\t${rest(entry)}\n`).join('');
}

/** Passes over any other line, since a game can do without a definition. */
export function parseDictionary(text: string): Map<string, Entry> {
  const dictionary = new Map<string, Entry>();
  for (const line of linesOf(text)) {
    const [written = '', definition, base, named] = line.split('\t');
    const form = FORMS.find((name) => name === named);
    if (definition) dictionary.set(written.toLowerCase(), { written, definition });
    else if (base && form) dictionary.set(written.toLowerCase(), { written, base, form });
  }
  return dictionary;
}

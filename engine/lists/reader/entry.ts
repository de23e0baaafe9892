// What dictionaries and worksheets write beside a word: notes, other forms, a gloss in brackets.

import type { EntryChange } from './report';
import { unmarked } from './tidy';

const SHORT_PART =
  'n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|art|interj|excl|exclam|aux|pl|sg|sing|m|f|nm|nf|masc|fem';
const PART = `${SHORT_PART}|nt|noun|verb|adjective|adverb|preposition|pronoun|conjunction|plural`;
/** The plural in `die Uhr, -en` and `der Baum, ¨-e`. */
const ENDING = String.raw`(?:, |(?<=(?:der|die|das) \p{L}{1,40}),)(?:[¨"äöü]?[-–][¨"]?|¨)(?:(?:e|en|n|er|s|se|nen|ten|ien)(?![\p{L}-])|(?= ?(?:$|[,;:\t–=-])))`;
const ABBREVIATED = String.raw` (?:${SHORT_PART})\.(?:[,/ ]{1,2}(?:${SHORT_PART})\.){0,4}(?: [ABC][12])?`;
const NOTE = new RegExp(
  `(?:${[
    String.raw` ?[*†]{1,3}`,
    ' ?_{2,80}',
    ENDING,
    ABBREVIATED,
    String.raw` \((?:(?:${PART})\b[.,/ ]{0,3}){1,4}\)`,
    String.raw`\((?:${SHORT_PART})\.\)`,
    // How it is pronounced.
    String.raw` \[[^[\]]{1,60}\]| /[^/]{1,60}/`,
  ].join('|')}){1,3}$`,
  'u',
);
/** The stretches in which a comma, colon or dash separates nothing. */
const UNBROKEN = new RegExp(
  String.raw`\([^()\t]{0,200}\)|[¿¡][^¿¡?!\t;]{0,80}[?!]|${ENDING}|${ABBREVIATED}`,
  'gu',
);
const COUNT = /(?<=\p{L}\p{M}*) \d[\d.,]*$/u;
const NUMBERED_HEADING =
  /^(?:\p{Lu}|(?:week|list|unit|lesson|level|year|page|set|group|part|day) \d\d?$)/u;
const GLOSS = /^([^()]+) \((.+)\)$/;
const OPTIONAL = /^([^()]*)\((-?\p{L}{1,6}-?)\)([^()]*)$/u;
const FORMS = /^[\p{L}\p{M}' -]+(?:\/[\p{L}\p{M}' -]+){1,3}$/u;
const SHARED_NOUN = /^(?:el|un|le|der|los|il)\/\p{L}{2,3}( .+)$/u;
const MAX_LENGTH = 400;

export interface Forms {
  readonly forms: readonly string[];
  readonly gloss?: string | undefined;
  readonly change?: EntryChange | undefined;
}

/** The same length of text, with no separator left where it would split an entry. */
export function masked(text: string): string {
  return /[(,¿¡]/.test(text) ? text.replace(UNBROKEN, ({ length }) => 'x'.repeat(length)) : text;
}

/** Splits at each of these characters, except within an entry. */
export function splitEntries(text: string, separator: string | RegExp): string[] {
  let start = 0;
  return masked(text)
    .split(separator)
    .map(({ length }) => text.slice(start, (start += length + 1) - 1));
}

export function hasCount(text: string): boolean {
  return text.length < MAX_LENGTH && COUNT.test(text);
}

export function withoutNote(text: string): string {
  return text.length > MAX_LENGTH || text.startsWith('*') ? text : text.replace(NOTE, '');
}

/** `isCounted` says that most entries end in a number, so that `Week 2` is no heading. */
export function formsOf(entry: string, isCounted: boolean): Forms {
  if (entry.length > MAX_LENGTH || /^[a-z]*$/.test(entry)) return { forms: [entry] };
  const text = unmarked(entry);
  const uncounted = isCounted || !NUMBERED_HEADING.test(text) ? text.replace(COUNT, '') : text;
  const bare = withoutNote(uncounted);
  const [, glossed, gloss] = GLOSS.exec(bare) ?? [];
  const word = glossed === undefined ? bare : withoutNote(glossed);
  const forms = spelledOut(word);
  if (gloss !== undefined) return { forms, gloss, change: 'bracket-defines' };
  if (forms.length > 1) return { forms, change: 'several-forms' };
  return word === text ? { forms: [entry] } : { forms, change: 'note-dropped' };
}

/** `quick(ly)`, `mouse/mice` and `el/la artista` each give two. */
function spelledOut(word: string): string[] {
  const [, before = '', optional, after = ''] = OPTIONAL.exec(word) ?? [];
  if (optional) return [before + after, before + optional.replaceAll('-', '') + after];
  if (!FORMS.test(word)) return [word];
  const noun = SHARED_NOUN.exec(word)?.[1] ?? '';
  return word.split('/').map((form, at) => (at === 0 ? form + noun : form).trim());
}

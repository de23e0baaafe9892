// The clue for an inflection or another spelling: its headword's definition, and a note in brackets
// that says which form is meant. The note is part of the text, so it goes wherever a list does.

import { groupBy } from '../group';
import type { Dictionary, Form, Meaning, Variant } from '../words/dictionary';
import { maskDefinition } from '../words/mask';
import { holds } from '../words/translation';

/**
 * In a child's words. The second wording is for a word that the first would give away, and so
 * would be blanked in: `more`, `ones` or `spelling`.
 */
const NOTES: Readonly<Record<Form | 'verb', readonly [string, string]>> = {
  plural: ['plural: more than one', 'two or several'],
  'third person': ['the form used after “he” or “she”', 'as said of him or her'],
  past: ['past tense: it already happened', 'as it was before now'],
  'past participle': ['the form used after “have”', 'as it follows “has” or “had”'],
  'present participle': ['the form that ends in -ing', 'with -ing'],
  comparative: ['the form that means “more”', 'when comparing two'],
  superlative: ['the form that means “most”', 'when comparing all'],
  'British spelling': ['British spelling', 'as written in the UK'],
  'other spelling': ['its less usual spelling', 'written another way'],
  verb: ['made into an action', 'as a verb'],
};
/** The one verb with two past tenses that a sentence can't swap. */
const SUBJECTS = new Map([
  ['was', 'used after “he” or “she”'],
  ['were', 'used after “we” or “they”'],
]);
const EXAMPLE = /,? as in "[^"]*"/g;
const VERB_FORMS: readonly Form[] = [
  'third person',
  'past',
  'past participle',
  'present participle',
];
const DEFINES_VERB = /(?:^|[;,] (?:or )?)to /i;
const SPELLINGS: readonly Form[] = ['British spelling', 'other spelling'];
const SPELLING_NOTE = SPELLINGS.flatMap((form) => NOTES[form]).join('|');
const ENDS_IN_SPELLING_NOTE = new RegExp(
  ` \\((?:${SPELLING_NOTE})\\)$|; (?:${SPELLING_NOTE})(?=\\)$)`,
);

/** Gives the clue for any word of this dictionary. */
export function clueMaker(dictionary: Dictionary): (word: string, meaning: Meaning) => string {
  const variants = [...dictionary.values()].filter((entry) => 'form' in entry);
  const byHeadword = groupBy(variants, ({ base }) => base);
  return (word, { definition, base, form }) => {
    if (base === null || form === null) return definition;
    const points = [
      // `water` is defined as a thing, and `watered` is no thing's past.
      VERB_FORMS.includes(form) && !DEFINES_VERB.test(definition) ? ('verb' as const) : undefined,
      form,
      spellingOfInflection(word, base, form, byHeadword.get(base) ?? []),
    ];
    const notes = points.flatMap((point) => (point ? noteOn(word, NOTES[point]) : []));
    const note = notes.concat(SUBJECTS.get(word) ?? []).join('; ');
    return `${withoutHeadword(word, base, definition)} (${note})`;
  };
}

/** Whether a clue is the other one, with a note that asks for another spelling. */
export function isRespelling(clue: string | null, other: string | null): boolean {
  return clue !== other && clue?.replace(ENDS_IN_SPELLING_NOTE, '') === other;
}

function noteOn(word: string, [usual, other]: readonly [string, string]): string {
  return maskDefinition(word, usual) === usual ? usual : other;
}

/** The dictionary calls both `colors` and `colours` plurals, and `traveled` and `travelled` pasts. */
function spellingOfInflection(
  word: string,
  base: string,
  form: Form,
  variants: readonly Variant[],
): Form | undefined {
  const rivals = variants.filter((one) => one.form === form && one.written.toLowerCase() !== word);
  if (SPELLINGS.includes(form) || rivals.length === 0) return undefined;
  if (word.startsWith(`${base}l`)) return 'British spelling';
  const shared = (other: string): number =>
    [...word, ''].findIndex((letter, at) => letter !== other[at]);
  return variants.find(
    (one) => SPELLINGS.includes(one.form) && shared(one.written.toLowerCase()) > shared(base),
  )?.form;
}

/** A clue is masked by its own word, which would leave `go` in sight of someone asked for `went`. */
function withoutHeadword(word: string, base: string, whole: string): string {
  // With the headword blanked, an example would ask for the wrong form.
  const definition = whole.replace(EXAMPLE, (example) =>
    holds(example, base, (term) => term.toLowerCase()) ? '' : example,
  );
  // Masking is slow, and `walked` hides `walk` by itself, though `been` doesn't hide `be`.
  if (base.length > 2 && word.startsWith(base)) return definition;
  const masked = maskDefinition(base, definition);
  const isHiddenAnyway =
    masked === definition || maskDefinition(word, masked) === maskDefinition(word, definition);
  return isHiddenAnyway ? definition : masked;
}

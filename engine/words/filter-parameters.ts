// How each filter of filter.ts is written and described. The API's queries, its errors and
// its OpenAPI document are all made from this table, which the compiler keeps complete.

import * as z from 'zod';
import { oneOf, someOf, tidiedText, wholeNumber } from '../parameters';
import type { Filterable, FilterName, FilterValue, WordFilter } from './filter';
import { isLetter, keyOf, type Language, lettersOf, MAX_LETTERS, placesIn } from './letters';
import { DIFFICULTIES, FAMILIARITIES, parseWord, PARTS_OF_SPEECH } from './word';

interface Parameter<Value> {
  readonly schema: z.ZodType<Value, string>;
  readonly description: string;
  /** What a list must know of its words, if not every list does. */
  readonly needs?: { readonly field: keyof Filterable; readonly noun: string };
}

const letterCount = wholeNumber('a whole number from 1 up, such as 5');
/** More than any alphabet has. */
const MAX_SET_LENGTH = 200;
const letters = tidiedText(
  `letters with nothing between them, such as ae, and at most ${MAX_SET_LENGTH}`,
  tidyLetters,
);

export const FILTER_PARAMETERS: { readonly [Name in FilterName]: Parameter<FilterValue<Name>> } = {
  difficulty: {
    schema: oneOf(DIFFICULTIES),
    description: 'How hard the word is to guess.',
  },
  length: {
    schema: letterCount,
    description:
      'The number of letters, without spaces or punctuation. In German and French, ß and œ count as two: groß and cœur have 5.',
  },
  minLength: {
    schema: letterCount,
    description:
      'The fewest letters. On a built-in list it is 4, unless length, maxLength or pattern allows nothing that long.',
  },
  maxLength: { schema: letterCount, description: 'The most letters.' },
  pattern: {
    schema: tidiedText(
      `up to ${MAX_LETTERS} letters, with ? for one letter and * for any run, such as s??t or un* (it is no regular expression)`,
      tidyPattern,
    ),
    description:
      'The whole word, with ? for one letter and * for any run: s??t, un*, *ing. Leave out spaces and hyphens.',
  },
  contains: { schema: letters, description: 'Letters that the word must all have.' },
  without: { schema: letters, description: 'Letters that the word must all lack.' },
  familiarity: {
    schema: someOf(FAMILIARITIES),
    description:
      'Who knows the word: child is a ten-year-old. Several may be chosen, which a URL writes as child,everyday.',
    needs: { field: 'familiarity', noun: 'familiarity labels' },
  },
  partOfSpeech: {
    schema: oneOf(PARTS_OF_SPEECH),
    description: 'A part of speech that the word can be.',
    needs: { field: 'partsOfSpeech', noun: 'parts of speech' },
  },
  topic: {
    schema: z.string().trim().toLowerCase(),
    description: 'What the word is about.',
    needs: { field: 'topics', noun: 'topics' },
  },
  syllables: {
    schema: wholeNumber('a whole number from 1 up, such as 2'),
    description: 'The number of syllables. English only.',
    needs: { field: 'syllables', noun: 'syllable counts' },
  },
  rhymesWith: {
    schema: tidiedText('one word, such as light', (text) =>
      parseWord(text).ok ? keyOf(text) : undefined,
    ),
    description: 'A word to rhyme with, which is itself never given. English only.',
    needs: { field: 'rhymes', noun: 'rhymes' },
  },
  edition: {
    schema: wholeNumber('a whole number from 1 up, such as 2'),
    description:
      'Draws from a built-in list as it was in this edition. With it, a seed gives the same words however the list grows.',
    needs: { field: 'edition', noun: 'editions' },
  },
};

/** In the order in which messages and the OpenAPI document list them. */
export const FILTER_NAMES = Object.keys(FILTER_PARAMETERS) as FilterName[];

/** The filters as the fields of a query's schema. */
export const FILTER_SHAPE = Object.fromEntries(
  FILTER_NAMES.map((name): [string, z.ZodType] => {
    const { schema, description } = FILTER_PARAMETERS[name];
    return [name, schema.optional().meta({ description })];
  }),
) as { [Name in FilterName]: z.ZodOptional<z.ZodType<FilterValue<Name>, string>> };

/** Folds a filter's letters, which has to wait until the list and its language are known. */
export function foldFilter<F extends WordFilter>(filter: F, language: Language): F {
  const { pattern, contains, without } = filter;
  if ((pattern ?? contains ?? without) === undefined) return filter;
  const distinct = (text: string): string => [...new Set(keyOf(text, language))].join('');
  return {
    ...filter,
    pattern: pattern?.replace(/[^?*]+/g, (run) => keyOf(run, language)),
    contains: contains && distinct(contains),
    without: without && distinct(without),
  };
}

/** `contains` and `without` take letters one by one, so `ß` would ask for no more than an `s`. */
export function compoundLetterIn(filter: WordFilter, language: Language): string | undefined {
  for (const name of ['contains', 'without'] as const) {
    const text = filter[name];
    if (text === undefined || /^[a-z]*$/.test(text)) continue;
    const compound = [...text.normalize('NFC')].find((one) => lettersOf(one, language).length > 1);
    if (compound === undefined) continue;
    const parts = keyOf(compound, language);
    const advice =
      name === 'contains' ? `Use pattern=*${compound}* instead.` : `Take ${compound} out of it.`;
    return `${name} takes single letters, and in this list ${compound} counts as ${parts}. ${advice}`;
  }
  return undefined;
}

function tidyLetters(text: string): string | undefined {
  return text !== '' && text.length <= MAX_SET_LENGTH && placesIn(text).every(isLetter)
    ? text
    : undefined;
}

function tidyPattern(text: string): string | undefined {
  const pattern = text.replace(/\*+/g, '*');
  if (pattern.length <= MAX_LETTERS && /^[a-z?*]+$/.test(pattern)) return pattern;
  const places = placesIn(pattern).filter((place) => place !== '*');
  const isSound =
    pattern !== '' &&
    places.length <= MAX_LETTERS &&
    places.every((place) => place === '?' || isLetter(place));
  return isSound ? pattern : undefined;
}

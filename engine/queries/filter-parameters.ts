// How each filter of words/filter.ts is written and described. Queries, their errors and the
// OpenAPI document are all made from this table, which the compiler keeps complete.

import type * as z from 'zod/mini';
import type { FilterName, FilterValue } from '../words/filter';
import { isLetter, keyOf, MAX_LETTERS, placesIn } from '../words/letters';
import { DIFFICULTIES, FAMILIARITIES, parseWord, PARTS_OF_SPEECH, type Word } from '../words/word';
import {
  oneOf,
  optional,
  type Parameter,
  someOf,
  someTexts,
  tidiedText,
  wholeNumber,
} from './parameters';

/** A filter's value as a caller writes it. The list that it is used on then folds its letters. */
type Written<Name extends FilterName> = Name extends 'rhymesWith'
  ? string
  : Name extends 'exclude'
    ? readonly string[]
    : FilterValue<Name>;
export type WrittenFilter = { readonly [Name in FilterName]?: Written<Name> | undefined };

interface FilterParameter<Value> {
  readonly schema: Parameter<Value>;
  readonly description: string;
  /** What a list must know of its words, if not every list does. */
  readonly needs?: { readonly field?: keyof Word; readonly noun: string };
}

const MAX_EXCLUDED = 1000;
const letterCount = wholeNumber('a whole number from 1 up, such as 5');
/** More than any alphabet has. */
const MAX_SET_LENGTH = 200;
const letters = tidiedText(
  `letters with nothing between them, such as ae, and at most ${MAX_SET_LENGTH}`,
  tidyLetters,
);

export const FILTER_PARAMETERS: { readonly [Name in FilterName]: FilterParameter<Written<Name>> } =
  {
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
        'The fewest letters. For a draw from a built-in list it is 4, unless length, maxLength, pattern or anagramOf allows nothing that long.',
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
    letters: {
      schema: letters,
      description: 'The only letters that the word may use, each as often as it likes.',
    },
    anagramOf: {
      schema: tidiedText('a word or some letters, such as listen', (text) =>
        parseWord(text).ok ? text : undefined,
      ),
      description: 'A word with exactly the same letters, which is itself never given.',
    },
    exclude: {
      schema: someTexts(`at most ${MAX_EXCLUDED} words, with commas between`, MAX_EXCLUDED),
      description: 'Words that are never given, which a URL writes as cat,dog.',
    },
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
      schema: tidiedText('a topic', (text) => text.trim().toLowerCase()),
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
      needs: { noun: 'rhymes' },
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
  FILTER_NAMES.map((name) => {
    const { schema, description } = FILTER_PARAMETERS[name];
    return [name, optional<unknown>(schema, description)];
  }),
) as { [Name in FilterName]: z.ZodMiniOptional<Parameter<Written<Name>>> };

function tidyLetters(text: string): string | undefined {
  if (text === '' || text.length > MAX_SET_LENGTH) return undefined;
  return /^[a-z]+$/.test(text) || placesIn(text).every(isLetter) ? text : undefined;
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

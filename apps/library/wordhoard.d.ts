/** How hard a word is to guess letter by letter. For how well known it is, see `Familiarity`. */
export type Difficulty = 'easy' | 'medium' | 'hard';

/** A ten-year-old knows a `child` word. */
export type Familiarity = 'child' | 'everyday' | 'advanced';

export type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb';

/** How a word differs from its headword. */
export type Form =
  | 'plural'
  | 'third person'
  | 'past'
  | 'past participle'
  | 'present participle'
  | 'comparative'
  | 'superlative'
  | 'British spelling'
  | 'other spelling';

export interface Word {
  /** In lower case. */
  word: string;
  /** With its capitals: the form to show. */
  written: string;
  /** Letters only. */
  length: number;
  difficulty: Difficulty;
  definition: string | null;
  list: string;
  /** The first is the one that the definition shows. Empty if unknown. */
  partsOfSpeech: PartOfSpeech[];
  topics: string[];
  familiarity: Familiarity | null;
  syllables: number | null;
}

/** An answer, or an accepted guess that is never drawn and so has no difficulty or labels. */
export interface Guess extends Omit<Word, 'difficulty'> {
  difficulty: Difficulty | null;
}

export interface LookUp extends Guess {
  isAnswer: boolean;
  /** The headword of an inflection or of another spelling, whose definition this then has. */
  base: string | null;
  form: Form | null;
}

export interface Filters {
  difficulty?: Difficulty | undefined;
  /** The number of letters. `ß` and `œ` count as two. */
  length?: number | undefined;
  /** For a draw from a built-in list it is 4, unless another filter allows nothing that long. */
  minLength?: number | undefined;
  maxLength?: number | undefined;
  /** The whole word, with `?` for one letter and `*` for any run: `s??t`, `un*`. */
  pattern?: string | undefined;
  /** Letters that the word must all have. */
  contains?: string | undefined;
  /** Letters that the word must all lack. */
  without?: string | undefined;
  /** The only letters that the word may use, each as often as it likes. */
  letters?: string | undefined;
  /** A word with exactly the same letters, which is itself never given. */
  anagramOf?: string | undefined;
  /** Up to 1,000 words that are never given: an array, or a text with commas between. */
  exclude?: string | readonly string[] | undefined;
  familiarity?: Familiarity | readonly Familiarity[] | undefined;
  partOfSpeech?: PartOfSpeech | undefined;
  /** Such as `animals` or `food`. The error for an unknown topic lists them all. */
  topic?: string | undefined;
  /** English only. */
  syllables?: number | undefined;
  /** A word to rhyme with, which is itself never given. English only. */
  rhymesWith?: string | undefined;
  /** Uses the list as it was in this edition, so that a seed keeps its words as the list grows. */
  edition?: number | undefined;
  /** A module has one list, so this can only be that list's id. */
  list?: string | undefined;
}

export interface WordOptions extends Filters {
  /** Makes the draw repeatable. Up to 200 characters. */
  seed?: string | number | undefined;
}

export interface WordsOptions extends WordOptions {
  /** From 1 to 1,000. Left out, it is 10, or all that match if they are fewer. */
  count?: number | undefined;
}

export interface SearchOptions extends Filters {
  /** With `guesses`, every accepted guess that is not offensive is searched. */
  among?: 'answers' | 'guesses' | undefined;
  /** The most words to give, from 1 to 1,000. Left out, it is 100. */
  limit?: number | undefined;
  /** How many matches to pass over. */
  offset?: number | undefined;
}

export interface SearchResult<Found = Word> {
  /** How many words match, on all pages. */
  total: number;
  words: Found[];
}

/**
 * One random word that passes the filters.
 * @throws If an option is wrong or no word matches. The message says what would work.
 */
export function randomWord(options?: WordOptions): Word;

/**
 * Several different random words.
 * @throws If an option is wrong or too few words match. The message says what would work.
 */
export function randomWords(options?: WordsOptions): Word[];

/**
 * The words that pass the filters, in alphabetical order, a page at a time.
 * @throws If an option is wrong. No match is no error.
 */
export function search(options?: SearchOptions & { among?: 'answers' | undefined }): SearchResult;
export function search(options: SearchOptions): SearchResult<Guess>;

/** What is known of a word, or `undefined` if it is no word. The first call loads the dictionary. */
export function lookUp(word: string): Promise<LookUp | undefined>;

// A list with all that its queries need. What a plain draw can do without is made on first use.

import { groupBy } from '../group';
import { once } from '../once';
import { nearestFinder } from '../spelling';
import { type Bank, BANKS } from '../words/bank';
import { type FilterName, matcherOf, withUsualLength } from '../words/filter';
import { keyOf } from '../words/letters';
import { indexWords, type WordIndex } from '../words/pick';
import type { Word, WordList } from '../words/word';
import { type Alphabetical, groupByLength, inAlphabeticalOrder } from './alphabetical';
import { FILTER_NAMES, FILTER_PARAMETERS } from './filter-parameters';
import { bySpellingOrKey, type Guesses } from './guesses';

export interface IndexedWord extends Word {
  readonly key: string;
}

export interface IndexedList extends WordList {
  readonly words: readonly IndexedWord[];
  /** Set on a built-in list. */
  readonly bank: Bank | undefined;
  /** Those of the bank in its language, which it accepts beside its own words. */
  readonly guesses: Guesses | undefined;
  /** What a draw with no filter can give. */
  readonly usual: readonly IndexedWord[];
  readonly index: () => WordIndex<IndexedWord>;
  /** Each topic's own index, in the order of the alphabet. */
  readonly topics: () => ReadonlyMap<string, WordIndex<IndexedWord>>;
  readonly editions: () => readonly number[];
  /** The filters whose data it lacks. */
  readonly lacks: () => readonly FilterName[];
  /** By key and by spelling. Of words with one key, it gives the one spelt so, or else the first. */
  readonly answers: () => ReadonlyMap<string, IndexedWord>;
  readonly nearestAnswers: (key: string, most: number) => string[];
  readonly alphabetical: Readonly<Record<'answers' | 'guesses', () => Alphabetical>>;
}

export function indexList(list: WordList, guesses: Guesses | undefined): IndexedList {
  const { language } = list;
  const bank = BANKS.find(({ id }) => list.isBuiltIn && id === list.id);
  const words = list.words.map((word) => withKey(word, keyOf(word.word, language)));
  const keys = (): string[] => words.map(({ key }) => key);
  const index = once(() => indexWords(words));
  const groups = once(() => groupByLength(words));
  const answers = once(() => bySpellingOrKey(words, keys(), ({ word }) => word));
  const nearestKeys = once(() => nearestFinder([...new Set(keys())]));
  const knows = (name: FilterName): boolean => {
    const field = FILTER_PARAMETERS[name].needs?.field;
    if (name === 'rhymesWith') return !!bank && !!guesses?.rhymeOf;
    return !field || words.some((word) => word[field] !== undefined);
  };
  return {
    ...list,
    words,
    bank,
    guesses,
    usual: words.filter(matcherOf(withUsualLength({}, bank?.usualMinLength))),
    index,
    topics: once(() => indexByTopic(words)),
    editions: once(() =>
      [...new Set(index().flatMap(([word]) => word?.edition ?? []))].sort((a, b) => a - b),
    ),
    lacks: once(() => FILTER_NAMES.filter((name) => !knows(name))),
    answers,
    nearestAnswers: (key, most) =>
      nearestKeys()(key, most).flatMap((near) => answers().get(near)?.word ?? []),
    alphabetical: {
      answers: once(() => inAlphabeticalOrder(groups(), language)),
      guesses: once(() =>
        inAlphabeticalOrder([...groups(), ...(guesses?.searchable() ?? [])], language),
      ),
    },
  };
}

/** Every field is named, since words of one shape are several times quicker to scan. */
function withKey(entry: Word, key: string): IndexedWord & Record<keyof Word, unknown> {
  return {
    word: entry.word,
    written: entry.written,
    isBorrowed: entry.isBorrowed,
    length: entry.length,
    difficulty: entry.difficulty,
    definition: entry.definition,
    edition: entry.edition,
    familiarity: entry.familiarity,
    partsOfSpeech: entry.partsOfSpeech,
    topics: entry.topics,
    syllables: entry.syllables,
    key,
  };
}

function indexByTopic(words: readonly IndexedWord[]): Map<string, WordIndex<IndexedWord>> {
  const labelled = words.flatMap((word) => word.topics?.map((topic) => ({ topic, word })) ?? []);
  return new Map(
    [...groupBy(labelled, ({ topic }) => topic)]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([topic, members]) => [topic, indexWords(members.map(({ word }) => word))]),
  );
}

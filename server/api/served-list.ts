// A list with all that its routes need, prepared when it is first asked for.

import type { OfferedList } from '@engine/export/site/content';
import { groupBy } from '@engine/group';
import type { GameId } from '@engine/guessing/registry/games';
import { once } from '@engine/once';
import { nearestFinder } from '@engine/spelling';
import { type Bank, keysOfLines, linesOf } from '@engine/words/bank';
import type { Schedule } from '@engine/words/daily';
import { type Filterable, type FilterName, matcherOf, withUsualLength } from '@engine/words/filter';
import { FILTER_NAMES, FILTER_PARAMETERS } from '@engine/words/filter-parameters';
import { baseLanguage, keyOf } from '@engine/words/letters';
import { indexWords, type WordIndex } from '@engine/words/pick';
import { type Difficulty, type Word, type WordList, writtenOf } from '@engine/words/word';
import type { WordReply } from './schemas';

/** What a built-in list has besides its answers. Each part is read when it is needed. */
export interface BankData extends Bank {
  /** The accepted guesses, one a line, with the answers among them. */
  readonly guesses: () => string;
  /** The words of each rhyme. A word with two sounds is in two. */
  readonly rhymes: () => readonly (readonly string[])[];
  readonly schedules: Readonly<Record<GameId, () => Schedule>>;
}

export interface ServedWord extends Filterable {
  readonly key: string;
  /** Its reply, already serialised. */
  readonly json: string;
}

export interface ServedList extends WordList {
  /** Set on a built-in list. */
  readonly bank: BankData | undefined;
  readonly index: WordIndex<ServedWord>;
  /** The replies of the words that a draw with no filter can give. */
  readonly usualReplies: readonly string[];
  /** Each topic's own index, in the order of the alphabet. */
  readonly topics: ReadonlyMap<string, WordIndex<ServedWord>>;
  readonly editions: readonly number[];
  /** The filters whose data it lacks. */
  readonly lacks: readonly FilterName[];
  /** The words that can be rhymed with. */
  readonly rhymable: Pick<ReadonlySet<string>, 'has'>;
  /** By key and by spelling. Of words with one key, it gives the one spelt so, or else the first. */
  readonly answers: ReadonlyMap<string, ServedWord>;
  /** Its own words, and those that the bank of its language accepts. */
  readonly guesses: () => ReadonlySet<string>;
  /** The bank's guess with this spelling, or else with this key. */
  readonly guessOf: (text: string) => string | undefined;
  readonly nearestAnswers: (key: string, most: number) => string[];
}

export interface LazyList extends OfferedList {
  readonly served: () => ServedList;
}

export function serveLazily(list: OfferedList, banks: readonly BankData[]): LazyList {
  return { ...list, served: once(() => serveList({ ...list, words: list.words() }, banks)) };
}

function serveList(list: WordList, banks: readonly BankData[]): ServedList {
  const bank = banks.find(({ id }) => list.isBuiltIn && id === list.id);
  const rhymes = rhymesByWord(bank?.rhymes() ?? []);
  const words = list.words.map((word) => serveWord(word, list, rhymes.get(word.word)));
  const index = indexWords(words);
  const keys = words.map(({ key }) => key);
  const answers = bySpellingOrKey(words, keys, ({ word }) => word);
  const nearestKeys = once(() => nearestFinder([...new Set(keys)]));
  const dictionary = bank ?? banks.find(({ language }) => language === baseLanguage(list.language));
  const guessIndex = once(() => {
    const guesses = dictionary?.guesses() ?? '';
    return bySpellingOrKey(linesOf(guesses), keysOfLines(guesses, list.language), (word) => word);
  });
  return {
    ...list,
    bank,
    index,
    usualReplies: words
      .filter(matcherOf(withUsualLength({}, bank?.usualMinLength)))
      .map(({ json }) => json),
    topics: indexByTopic(words),
    editions: [...new Set(index.flatMap(([word]) => word?.edition ?? []))].sort((a, b) => a - b),
    lacks: FILTER_NAMES.filter((name) => {
      const { needs } = FILTER_PARAMETERS[name];
      return needs && words.every((word) => word[needs.field] === undefined);
    }),
    rhymable: rhymes,
    answers,
    guesses: () =>
      new Set([
        ...(dictionary ? linesOf(dictionary.guesses()) : []),
        ...words.map(({ word }) => word),
      ]),
    guessOf: (text) => guessIndex().get(text),
    nearestAnswers: (key, most) =>
      nearestKeys()(key, most).flatMap((near) => answers.get(near)?.word ?? []),
  };
}

/** One map serves for both, since most words are spelt as their key. */
function bySpellingOrKey<Item>(
  items: readonly Item[],
  keys: readonly string[],
  spellingOf: (item: Item) => string,
): Map<string, Item> {
  const index = new Map<string, Item>();
  for (const [place, item] of items.entries()) {
    const key = keys[place] ?? '';
    index.set(spellingOf(item), item);
    if (!index.has(key)) index.set(key, item);
  }
  return index;
}

/** An accepted guess that is no answer has no difficulty. */
export function toWordReply<Level extends Difficulty | null>(
  entry: Omit<Word, 'difficulty'> & { readonly difficulty: Level },
  list: string,
): Omit<WordReply, 'difficulty'> & { readonly difficulty: Level } {
  const { word, length, difficulty, definition } = entry;
  const { partsOfSpeech = [], topics = [], familiarity = null, syllables = null } = entry;
  const labels = { partsOfSpeech, topics, familiarity, syllables };
  return { word, written: writtenOf(entry), length, difficulty, definition, list, ...labels };
}

/** Every field is named, since words of one shape are several times quicker to scan. */
function serveWord(
  entry: Word,
  list: WordList,
  rhymes: ServedWord['rhymes'],
): Complete<ServedWord> {
  const { word, length, difficulty, definition, edition } = entry;
  const { familiarity, partsOfSpeech, topics, syllables } = entry;
  const json = JSON.stringify(toWordReply(entry, list.id));
  return {
    word,
    written: entry.written,
    isBorrowed: entry.isBorrowed,
    length,
    difficulty,
    definition,
    edition,
    familiarity,
    partsOfSpeech,
    topics,
    syllables,
    rhymes,
    key: keyOf(word, list.language),
    json,
  };
}

type Complete<T> = T & Record<keyof T, unknown>;

function rhymesByWord(
  rhymes: readonly (readonly string[])[],
): Map<string, readonly ReadonlySet<string>[]> {
  const byWord = new Map<string, readonly ReadonlySet<string>[]>();
  for (const words of rhymes) {
    const rhyme = [new Set(words)];
    for (const word of words) byWord.set(word, byWord.get(word)?.concat(rhyme) ?? rhyme);
  }
  return byWord;
}

function indexByTopic(words: readonly ServedWord[]): ServedList['topics'] {
  const labelled = words.flatMap((word) => word.topics?.map((topic) => ({ topic, word })) ?? []);
  return new Map(
    [...groupBy(labelled, ({ topic }) => topic)]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([topic, members]) => [topic, indexWords(members.map(({ word }) => word))]),
  );
}

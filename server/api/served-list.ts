// A list with its bank's data, prepared when it is first asked for.

import type { OfferedList } from '@engine/export/site/content';
import type { GameId } from '@engine/guessing/registry/games';
import { once } from '@engine/once';
import { type GuessSource, indexGuesses } from '@engine/queries/guesses';
import { type IndexedList, indexList } from '@engine/queries/indexed-list';
import { wordReply } from '@engine/queries/replies';
import type { Bank } from '@engine/words/bank';
import type { Schedule } from '@engine/words/daily';
import type { Dictionary } from '@engine/words/dictionary';
import type { Filterable } from '@engine/words/filter';
import { baseLanguage } from '@engine/words/letters';

/** What a built-in list has besides its answers. Each part is read when it is needed. */
export interface BankData extends Bank, GuessSource {
  readonly dictionary: () => Dictionary;
  readonly schedules: Readonly<Record<GameId, () => Schedule>>;
}

export interface ServedList extends IndexedList {
  /** That of the bank in its language. */
  readonly dictionary: () => Dictionary;
  /** Set on a built-in list. */
  readonly schedules: BankData['schedules'] | undefined;
  /** A word's reply. An answer's is serialised only once. */
  readonly jsonOf: (word: Filterable) => string;
}

export interface LazyList extends OfferedList {
  readonly served: () => ServedList;
}

const NO_WORDS: Dictionary = new Map();

export function serveLazily(lists: readonly OfferedList[], banks: readonly BankData[]): LazyList[] {
  const guesses = new Map(banks.map((bank) => [bank, indexGuesses(bank, bank.language)]));
  return lists.map((list) => {
    const bank = banks.find(({ language }) => language === baseLanguage(list.language));
    const served = once(() => ({
      ...indexList({ ...list, words: list.words() }, bank && guesses.get(bank)),
      dictionary: bank?.dictionary ?? (() => NO_WORDS),
      schedules: list.isBuiltIn ? bank?.schedules : undefined,
      jsonOf: serialiser(list.id),
    }));
    return { ...list, served };
  });
}

function serialiser(list: string): ServedList['jsonOf'] {
  const kept = new Map<Filterable, string>();
  return (word) => {
    let json = kept.get(word);
    if (json === undefined) {
      json = JSON.stringify(wordReply(word, list));
      if (word.difficulty !== null) kept.set(word, json);
    }
    return json;
  };
}

// A bank's accepted guesses, which every list in its language shares. Each part is prepared when it
// is first asked for.

import { once } from '../once';
import { keysOfLines } from '../words/bank';
import type { Filterable } from '../words/filter';
import type { Language } from '../words/letters';
import { type Group, groupByLength } from './alphabetical';

export interface GuessSource {
  /** With the bank's answers among them. */
  readonly guesses: () => readonly string[];
  /** Those of them that are offensive. */
  readonly blocked: () => readonly string[];
  /** The guesses of each rhyme, if their sounds are known. */
  readonly rhymes?: (() => readonly (readonly string[])[]) | undefined;
}

export interface Guesses {
  readonly all: () => readonly string[];
  /** The guess with this spelling, or else with this key. */
  readonly find: (text: string) => string | undefined;
  /** Those that a search may give. */
  readonly searchable: () => readonly Group[];
  readonly rhymeOf: ((word: string) => ReadonlySet<string> | undefined) | undefined;
}

export function indexGuesses(source: GuessSource, language: Language): Guesses {
  const all = once(source.guesses);
  const keys = once(() => keysOfLines(all().join('\n'), language));
  const found = once(() => bySpellingOrKey(all(), keys(), (word) => word));
  const rhymes = once(() => rhymesByWord(source.rhymes?.() ?? []));
  return {
    all,
    find: (text) => found().get(text),
    searchable: once(() => {
      const blocked = new Set(source.blocked());
      const words = all()
        .map((word, place) => unlabelled(word, keys()[place] ?? word))
        .filter(({ word }) => !blocked.has(word));
      return groupByLength(words);
    }),
    rhymeOf: source.rhymes && ((word) => rhymes().get(word)),
  };
}

/** It is in no edition, so it passes no filter but those by letters and sound. */
function unlabelled(word: string, key: string): Filterable {
  return { word, key, length: key.length, difficulty: null, definition: null, edition: Infinity };
}

/** One map serves for both, since most words are spelt as their key. */
export function bySpellingOrKey<Item>(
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

function rhymesByWord(rhymes: readonly (readonly string[])[]): Map<string, ReadonlySet<string>> {
  const byWord = new Map<string, ReadonlySet<string>>();
  for (const words of rhymes) {
    const rhyme = new Set(words);
    for (const word of words) byWord.set(word, rhyme);
  }
  return byWord;
}

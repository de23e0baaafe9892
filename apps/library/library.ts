// The four functions of a list's module. The engine answers them, as it does the API's requests.

import { once } from '@engine/once';
import { drawWord, drawWords, searchWords } from '@engine/queries/answer';
import { indexGuesses } from '@engine/queries/guesses';
import { type IndexedList, indexList } from '@engine/queries/indexed-list';
import { lookUp } from '@engine/queries/look-up';
import { searchQuery, wordQuery, wordsQuery } from '@engine/queries/queries';
import { Refusal, unknownId } from '@engine/queries/refusal';
import { wordReply } from '@engine/queries/replies';
import { BANKS } from '@engine/words/bank';
import type { Dictionary } from '@engine/words/dictionary';
import type { WordList } from '@engine/words/word';
import { optionsReader } from './options';
import { type BankModule, unpackAnswers, unpackDictionary, unpackGuesses } from './packing';
import { secureRandomInt } from './secure-random';
import type * as Api from './wordhoard';

export type Library = typeof Api;

const readWord = optionsReader<Api.WordOptions>()(wordQuery);
const readWords = optionsReader<Api.WordsOptions>()(wordsQuery);
const readSearch = optionsReader<Api.SearchOptions>()(searchQuery);

export function builtInLibrary(bank: BankModule): Library {
  return libraryOf(() => unpackAnswers(bank), bank);
}

/** `bank` is the one in the list's language. */
export function ownLibrary(list: WordList, bank?: BankModule): Library {
  return libraryOf(() => list, bank);
}

function libraryOf(words: () => WordList, bank: BankModule | undefined): Library {
  const indexed = once(() =>
    indexList(words(), bank && indexGuesses(unpackGuesses(bank), bank.language)),
  );
  const listFor = ({ list: id }: { list?: string | undefined }): IndexedList => {
    const list = indexed();
    if (id === undefined || id === list.id) return list;
    throw otherList(id, list);
  };
  let dictionary: Dictionary | undefined;

  function search(options?: Api.SearchOptions): Api.SearchResult<Api.Guess> {
    const query = readSearch(options);
    const list = listFor(query);
    const { total, words } = searchWords(list, query);
    return { total, words: words.map((word) => wordReply(word, list.id)) };
  }

  return {
    randomWord(options) {
      const query = readWord(options);
      const list = listFor(query);
      return wordReply(drawWord(list, query, secureRandomInt), list.id);
    },
    randomWords(options) {
      const query = readWords(options);
      const list = listFor(query);
      return drawWords(list, query, secureRandomInt).map((word) => wordReply(word, list.id));
    },
    search: search as Library['search'],
    async lookUp(word) {
      if (typeof word !== 'string') throw new TypeError("Give a word, as in lookUp('mice').");
      if (bank && !dictionary) {
        const { default: text } = await bank.dictionary();
        dictionary ??= unpackDictionary(bank, text);
      }
      return lookUp(indexed(), word, () => dictionary ?? new Map());
    },
  };
}

function otherList(id: string, { id: own }: WordList): Refusal {
  const banks = BANKS.map((bank) => bank.id);
  return banks.includes(id)
    ? new Refusal('not-found', `This module has only the list ${own}. Import wordhoard/${id}.`)
    : unknownId('list', id, banks.includes(own) ? banks : [own]);
}

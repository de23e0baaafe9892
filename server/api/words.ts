import { type Random, seededRandom } from '@engine/random';
import { indexWords, pickWord, pickWords, type WordIndex } from '@engine/words/pick';
import type { Word, WordList } from '@engine/words/word';
import { catalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { sendJson } from './replies';
import {
  DEFAULT_COUNT,
  wordQuery,
  type WordReply,
  wordReply,
  wordsQuery,
  wordsReply,
} from './schemas';
import { filterOf, tooFew } from './word-filter';

/** A word with its reply already serialised. */
interface ServedWord extends Pick<Word, 'difficulty' | 'length'> {
  readonly json: string;
}

export function wordEndpoints(lists: readonly WordList[]): Endpoint[] {
  const indexOf = catalogue('list', lists, indexForServing);
  const defaultId = lists[0]?.id ?? '';
  return [
    endpoint({
      path: '/word',
      operationId: 'getWord',
      summary: 'One random word',
      query: wordQuery,
      reply: wordReply,
      notFound: 'There is no such list, or no word matches',
      answer(response, query) {
        const { list = defaultId, seed } = query;
        const filter = filterOf(query);
        const index = indexOf(list);
        const word = pickWord(index, filter, randomFor(seed));
        if (!word) throw tooFew(list, index, query);
        sendJson(response, word.json);
      },
    }),
    endpoint({
      path: '/words',
      operationId: 'getWords',
      summary: 'Several different random words',
      query: wordsQuery,
      reply: wordsReply,
      notFound: 'There is no such list, or too few words match',
      answer(response, query) {
        const { list = defaultId, seed, count } = query;
        const filter = filterOf(query);
        const index = indexOf(list);
        const words = pickWords(index, filter, count ?? DEFAULT_COUNT, randomFor(seed));
        if (words.length < (count ?? 1)) throw tooFew(list, index, query);
        sendJson(response, `{"words":[${words.map(({ json }) => json).join(',')}]}`);
      },
    }),
  ];
}

function randomFor(seed: string | undefined): Random {
  return seed === undefined ? Math.random : seededRandom(seed);
}

export function toWordReply(
  { word, length, difficulty, definition }: Word,
  list: string,
): WordReply {
  return { word, length, difficulty, definition, list };
}

function indexForServing({ id, words }: WordList): WordIndex<ServedWord> {
  return indexWords(
    words.map((word) => ({
      difficulty: word.difficulty,
      length: word.length,
      json: JSON.stringify(toWordReply(word, id)),
    })),
  );
}

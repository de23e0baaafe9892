import { seededRandom } from '@engine/random';
import { indexWords, pickWord, type WordIndex } from '@engine/words/pick';
import type { Word, WordList } from '@engine/words/word';
import { catalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { sendUncached } from './replies';
import { wordQuery, type WordReply, wordReply } from './schemas';
import { filterOf, noMatch } from './word-filter';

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
      summary: 'One random word',
      query: wordQuery,
      reply: wordReply,
      answer(response, query) {
        const { list = defaultId, seed } = query;
        const filter = filterOf(query);
        const index = indexOf(list);
        const word = pickWord(index, filter, seed === undefined ? Math.random : seededRandom(seed));
        if (!word) throw noMatch(list, index, query);
        sendUncached(response, word.json);
      },
    }),
  ];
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

import { randomInt } from 'node:crypto';
import { once } from '@engine/once';
import { randomIntFrom, seededRandom } from '@engine/random';
import { withUsualLength, type WordFilter } from '@engine/words/filter';
import { foldFilter } from '@engine/words/filter-parameters';
import type { WordIndex } from '@engine/words/pick';
import { pickWordByTrial, pickWords } from '@engine/words/search';
import { listCatalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { checkFilter, tooFew } from './filter-problems';
import { sendJson } from './replies';
import {
  DEFAULT_COUNT,
  wordQuery,
  wordReply,
  type WordsQuery,
  wordsQuery,
  wordsReply,
} from './schemas';
import type { LazyList, ServedList, ServedWord } from './served-list';

export function wordEndpoints(lists: readonly LazyList[]): Endpoint[] {
  const listOf = listCatalogue(lists);
  const choices = once(() => ({
    topic: [...new Set(lists.flatMap(({ served }) => [...served().topics.keys()]))],
  }));
  return [
    endpoint({
      path: '/word',
      operationId: 'getWord',
      summary: 'One random word',
      query: wordQuery,
      choices,
      reply: wordReply,
      notFound: 'There is no such list, or no word matches',
      answer(response, query) {
        const list = listOf(query.list);
        // Most requests ask for nothing in particular, and need no search.
        const isPlain = Object.keys(query).every((name) => name === 'list');
        const usual = isPlain ? list.usualReplies[randomInt(list.usualReplies.length)] : undefined;
        sendJson(response, usual ?? draw(list, query, 1));
      },
    }),
    endpoint({
      path: '/words',
      operationId: 'getWords',
      summary: 'Several different random words',
      query: wordsQuery,
      choices,
      reply: wordsReply,
      notFound: 'There is no such list, or too few words match',
      answer(response, query) {
        const words = draw(listOf(query.list), query, query.count ?? DEFAULT_COUNT);
        sendJson(response, `{"words":[${words}]}`);
      },
    }),
  ];
}

/** Gives the replies of up to `most` words, with commas between. */
function draw(list: ServedList, asked: WordsQuery, most: number): string {
  const query = foldFilter(asked, list.language);
  checkFilter(list, query, asked);
  const index = list.topics.get(query.topic ?? '') ?? list.index;
  const filter = withUsualLength(query, list.bank?.usualMinLength);
  const { seed } = query;
  const words =
    seed === undefined
      ? pickSecurely(index, filter, most)
      : pickWords(index, filter, most, randomIntFrom(seededRandom(seed)));
  if (words.length < (query.count ?? 1)) throw tooFew(list, asked, filter, words.length);
  return words.map(({ json }) => json).join(',');
}

/** People make passphrases of these, so they come from the system's secure source. */
function pickSecurely(
  index: WordIndex<ServedWord>,
  filter: WordFilter,
  most: number,
): ServedWord[] {
  if (most > 1) return pickWords(index, filter, most, randomInt);
  const word = pickWordByTrial(index, filter, randomInt);
  return word ? [word] : [];
}

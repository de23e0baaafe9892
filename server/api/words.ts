import { randomInt } from 'node:crypto';
import { randomIntFrom, seededRandom } from '@engine/random';
import { withSeedEdition } from '@engine/words/editions';
import { withUsualLength } from '@engine/words/filter';
import { pickWords } from '@engine/words/pick';
import { listCatalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { sendJson } from './replies';
import {
  DEFAULT_COUNT,
  topicAmong,
  wordQuery,
  wordReply,
  type WordsQuery,
  wordsQuery,
  wordsReply,
} from './schemas';
import type { ServedList } from './served-list';
import { checkFilter, tooFew } from './word-filter';

export function wordEndpoints(lists: readonly ServedList[]): Endpoint[] {
  const listOf = listCatalogue(lists);
  const topic = topicAmong([...new Set(lists.flatMap(({ topics }) => [...topics.keys()]))]);
  return [
    endpoint({
      path: '/word',
      operationId: 'getWord',
      summary: 'One random word',
      query: wordQuery.extend({ topic }),
      reply: wordReply,
      notFound: 'There is no such list, or no word matches',
      answer: (response, query) => sendJson(response, draw(listOf(query.list), query, 1)),
    }),
    endpoint({
      path: '/words',
      operationId: 'getWords',
      summary: 'Several different random words',
      query: wordsQuery.extend({ topic }),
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
function draw(list: ServedList, query: WordsQuery, most: number): string {
  checkFilter(list, query);
  const { seed, topic = '', count: needed = 1 } = query;
  const index = list.topics.get(topic) ?? list.index;
  const filter = withUsualLength(query, list.bank?.usualMinLength);
  // People make passphrases of unseeded words, so those must be beyond prediction.
  const words =
    seed === undefined
      ? pickWords(index, filter, most, randomInt)
      : pickWords(
          index,
          withSeedEdition(index, filter, needed),
          most,
          randomIntFrom(seededRandom(seed)),
        );
  if (words.length < needed) throw tooFew(list, query, filter);
  return words.map(({ json }) => json).join(',');
}

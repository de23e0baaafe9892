// People make passphrases of words, so a draw with no seed uses the system's secure source.

import { randomInt } from 'node:crypto';
import { drawWord, drawWords, searchWords } from '@engine/queries/answer';
import { searchQuery, wordQuery, wordsQuery } from '@engine/queries/queries';
import { listCatalogue, NO_SUCH_LIST } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { BRIEFLY_CACHED, sendJson, sendLongJson } from './replies';
import { searchReply, wordReply, wordsReply } from './schemas';
import type { LazyList } from './served-list';

const NO_MATCH = 'No word in the list english matches length=20. It has 9,256 words (length 3-12).';

export function wordEndpoints(lists: readonly LazyList[]): Endpoint[] {
  const listOf = listCatalogue(lists);
  const choices = (): Record<string, string[]> => ({
    topic: [...new Set(lists.flatMap(({ served }) => [...served().topics().keys()]))],
  });
  return [
    endpoint({
      path: '/word',
      operationId: 'getWord',
      summary: 'One random word',
      query: wordQuery,
      choices,
      reply: wordReply,
      notFound: { when: 'There is no such list, or no word matches', example: NO_MATCH },
      answer(response, query) {
        const list = listOf(query.list);
        sendJson(response, list.jsonOf(drawWord(list, query, randomInt)));
      },
    }),
    endpoint({
      path: '/words',
      operationId: 'getWords',
      summary: 'Several different random words',
      query: wordsQuery,
      choices,
      reply: wordsReply,
      notFound: { when: 'There is no such list, or too few words match', example: NO_MATCH },
      answer(response, query) {
        const list = listOf(query.list);
        const words = drawWords(list, query, randomInt).map(list.jsonOf);
        return sendLongJson(response, `{"words":[${words.join()}]}`);
      },
    }),
    endpoint({
      path: '/search',
      operationId: 'searchWords',
      summary: 'Every word that passes the filters, in alphabetical order, a page at a time',
      query: searchQuery,
      choices,
      reply: searchReply,
      notFound: NO_SUCH_LIST,
      answer(response, query) {
        const list = listOf(query.list);
        const { total, words } = searchWords(list, query);
        const json = `{"total":${total},"words":[${words.map(list.jsonOf).join()}]}`;
        return sendLongJson(response, json, BRIEFLY_CACHED);
      },
    }),
  ];
}

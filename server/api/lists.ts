import type { WordList } from '@engine/words/word';
import { summarizeList } from './content';
import { catalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { fixedReply } from './replies';
import { listReply, listsReply, noQuery } from './schemas';
import { toWordReply } from './words';

export function listEndpoints(lists: readonly WordList[]): Endpoint[] {
  const replyFor = catalogue('list', lists, (list) =>
    fixedReply({
      ...summarizeList(list),
      words: list.words.map((word) => toWordReply(word, list.id)),
    }),
  );
  return [
    endpoint({
      path: '/lists',
      operationId: 'getLists',
      summary: 'The word lists, with the default first',
      query: noQuery,
      reply: listsReply,
      tagged: true,
      answer: fixedReply({ lists: lists.map(summarizeList) }),
    }),
    endpoint({
      path: '/lists/:id',
      operationId: 'getList',
      summary: 'One list with all its words',
      query: noQuery,
      reply: listReply,
      exampleId: lists[0]?.id,
      notFound: 'There is no such list',
      tagged: true,
      answer: (response, _query, { id }) => replyFor(String(id))(response),
    }),
  ];
}

import { summarizeList } from '@engine/export/site/content';
import { catalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { fixedReply, fixedText } from './replies';
import { guessesReply, listReply, type ListSummaryReply, listsReply, noQuery } from './schemas';
import { type LazyList, toWordReply } from './served-list';

export function listEndpoints(lists: readonly LazyList[]): Endpoint[] {
  const replyFor = catalogue('list', lists, (list) =>
    fixedReply(() => ({
      ...summaryOf(list),
      words: list.served().words.map((word) => toWordReply(word, list.id)),
    })),
  );
  const guessesFor = catalogue('list', lists, ({ served }) =>
    fixedText(() => `${[...served().guesses()].join('\n')}\n`),
  );
  return [
    endpoint({
      path: '/lists',
      operationId: 'getLists',
      summary: 'The word lists, with the default first',
      query: noQuery,
      reply: listsReply,
      tagged: true,
      answer: fixedReply(() => ({ lists: lists.map(summaryOf) })),
    }),
    endpoint({
      path: '/lists/:id',
      operationId: 'getList',
      summary: 'One list with all its words',
      query: noQuery,
      reply: listReply,
      example: () => lists[0]?.id,
      notFound: 'There is no such list',
      tagged: true,
      answer: (response, _query, { id }) => replyFor(String(id))(response),
    }),
    endpoint({
      path: '/lists/:id/guesses',
      operationId: 'getGuesses',
      summary: "A list's accepted guesses, with its answers among them",
      query: noQuery,
      reply: guessesReply,
      mediaType: 'text/plain',
      example: () => lists[0]?.id,
      notFound: 'There is no such list',
      tagged: true,
      answer: (response, _query, { id }) => guessesFor(String(id))(response),
    }),
  ];
}

function summaryOf(list: LazyList): ListSummaryReply {
  return { ...summarizeList(list), isBuiltIn: !!list.isBuiltIn };
}

import { summarizeList } from '@engine/export/site/content';
import { listReply as replyOf } from '@engine/queries/replies';
import { catalogue, NO_SUCH_LIST } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { fixedReply, fixedText } from './replies';
import { guessesReply, listReply, type ListSummaryReply, listsReply, noQuery } from './schemas';
import type { LazyList, ServedList } from './served-list';

export function listEndpoints(lists: readonly LazyList[]): Endpoint[] {
  const replyFor = catalogue('list', lists, ({ served }) => fixedReply(() => replyOf(served())));
  const guessesFor = catalogue('list', lists, ({ served }) => fixedText(() => guessesOf(served())));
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
      notFound: NO_SUCH_LIST,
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
      notFound: NO_SUCH_LIST,
      tagged: true,
      answer: (response, _query, { id }) => guessesFor(String(id))(response),
    }),
  ];
}

function summaryOf(list: LazyList): ListSummaryReply {
  return { ...summarizeList(list), isBuiltIn: !!list.isBuiltIn };
}

function guessesOf({ guesses, words }: ServedList): string {
  const accepted = new Set([...(guesses?.all() ?? []), ...words.map(({ word }) => word)]);
  return `${[...accepted].join('\n')}\n`;
}

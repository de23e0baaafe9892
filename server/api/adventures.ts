import type { Story } from '@engine/adventure/story';
import compression from 'compression';
import { summarizeStory } from '../content';
import { catalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { fixedReply } from './replies';
import { adventureReply, adventuresReply, noQuery } from './schemas';

export function adventureEndpoints(stories: readonly Story[]): Endpoint[] {
  const replyFor = catalogue('adventure', stories, fixedReply);
  return [
    endpoint({
      path: '/adventures',
      summary: 'The stories',
      query: noQuery,
      reply: adventuresReply,
      answer: fixedReply({ adventures: stories.map(summarizeStory) }),
    }),
    endpoint({
      path: '/adventures/:id',
      summary: 'One whole story',
      query: noQuery,
      reply: adventureReply,
      middleware: [compression()],
      answer: (response, _query, { id }) => replyFor(String(id))(response),
    }),
  ];
}

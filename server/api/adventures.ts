import type { Story } from '@engine/adventure/world/story';
import { summarizeStory } from '@engine/export/site/content';
import { catalogue } from './catalogue';
import { type Endpoint, endpoint } from './endpoint';
import { fixedReply } from './replies';
import { adventureReply, adventuresReply, noQuery } from './schemas';

export function adventureEndpoints(stories: readonly Story[]): Endpoint[] {
  const replyFor = catalogue('adventure', stories, (story) => fixedReply(() => story));
  return [
    endpoint({
      path: '/adventures',
      operationId: 'getAdventures',
      summary: 'The stories',
      query: noQuery,
      reply: adventuresReply,
      tagged: true,
      answer: fixedReply(() => ({ adventures: stories.map(summarizeStory) })),
    }),
    endpoint({
      path: '/adventures/:id',
      operationId: 'getAdventure',
      summary: 'One whole story',
      query: noQuery,
      reply: adventureReply,
      example: () => stories[0]?.id,
      notFound: {
        when: 'There is no such story',
        example: "There is no adventure 'cave'. Choose shore or hoard.",
      },
      tagged: true,
      answer: (response, _query, { id }) => replyFor(String(id))(response),
    }),
  ];
}

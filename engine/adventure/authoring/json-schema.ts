import * as z from 'zod/mini';
import { storyFile } from './schema';

/** The story format for editors, most of which read draft 7. */
export function storyJsonSchema(): object {
  return {
    title: 'Wordhoard story',
    ...z.toJSONSchema(storyFile, { target: 'draft-7', io: 'input' }),
  };
}

import * as z from 'zod/mini';
import type { Format } from '../../formats/format';

/** It is kept as its author wrote it, since that is the format that every release can read. */
const story = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  yaml: z.string(),
});
export type OwnStory = Readonly<z.infer<typeof story>>;

export const OWN_STORIES_SAVE: Format<readonly OwnStory[]> = { version: 1, schema: z.array(story) };

/** The id of the story that was played last. */
export const BOOKMARK_SAVE: Format<string> = { version: 1, schema: z.string() };

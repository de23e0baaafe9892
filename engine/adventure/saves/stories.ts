import * as v from 'valibot';
import type { Format } from '../../storage/format';

/** It is kept as its author wrote it, since that is the format that every release can read. */
export interface OwnStory {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly yaml: string;
}

export const OWN_STORIES_SAVE: Format<readonly OwnStory[]> = {
  version: 1,
  schema: v.array(
    v.object({ id: v.string(), title: v.string(), summary: v.string(), yaml: v.string() }),
  ),
};

/** The id of the story that was played last. */
export const BOOKMARK_SAVE: Format<string> = { version: 1, schema: v.string() };

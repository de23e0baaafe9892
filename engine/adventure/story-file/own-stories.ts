import * as z from 'zod/mini';
import type { Format } from '../../formats/format';
import type { Story } from '../world/story';

/** It is kept as its author wrote it, since that is the format that every release can read. */
const story = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  yaml: z.string(),
  /** Its author shared it for playing, so its text is never shown. */
  isPlayOnly: z.optional(z.boolean()),
  /** When it came by link, in milliseconds since 1970. An edit removes this. */
  receivedAt: z.optional(z.number()),
});
export type OwnStory = Readonly<z.infer<typeof story>>;

/** A release that knows only version 1 would open a play-only story in its editor. */
export const OWN_STORIES_SAVE: Format<readonly OwnStory[]> = { version: 2, schema: z.array(story) };

export function isEditable({ isPlayOnly }: OwnStory): boolean {
  return !isPlayOnly;
}

/** A story as a site holds it. It has its text only if its author lets it be edited. */
export type SiteStory = Story & { readonly yaml?: string };

/** The id of the story that was played last. */
export const BOOKMARK_SAVE: Format<string> = { version: 1, schema: z.string() };

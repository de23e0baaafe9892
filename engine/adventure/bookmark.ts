import * as v from 'valibot';
import type { Format } from '../storage/format';

/** The id of the story that was played last. */
export const BOOKMARK_SAVE: Format<string> = { version: 1, schema: v.string() };

// Apart from `loadStory`, so that a story that is already text loads no decoder.

import { decode } from '../../words/decode';
import { fail, type Result } from '../../result';
import type { Story } from '../world/story';
import type { Fault } from './faults';
import { MAX_STORY_BYTES, TOO_LARGE } from './limits';
import { loadStory } from './load-story';

/** Reads a story as an editor saved it: in UTF-8, UTF-16 or an older encoding. */
export function loadStoryFile(bytes: Uint8Array, id: string): Result<Story, readonly Fault[]> {
  if (bytes.length > MAX_STORY_BYTES) return fail([{ line: 1, message: TOO_LARGE }]);
  return loadStory(decode(bytes).text, id);
}

// A whole story in a link, as its author wrote it.

import { fail, ok, type Result } from '../../result';
import { MAX_CODE_LENGTH, type PackedFault, packText, unpackText } from '../../formats/packed-link';
import { MAX_STORY_BYTES } from './faults';

/** Both versions hold only the text. A release that would let anyone edit it refuses the second. */
const VERSIONS = { editable: 1, playOnly: 2 };

export interface SharedStory {
  readonly yaml: string;
  readonly isPlayOnly: boolean;
}

export function toStoryCode({ yaml, isPlayOnly }: SharedStory): Result<string, 'too-long'> {
  const code = packText(yaml, isPlayOnly ? VERSIONS.playOnly : VERSIONS.editable);
  return code.length > MAX_CODE_LENGTH ? fail('too-long') : ok(code);
}

export function parseStoryCode(code: string): Result<SharedStory, PackedFault> {
  const unpacked = unpackText(code, MAX_STORY_BYTES, VERSIONS.playOnly);
  if (!unpacked.ok) return unpacked;
  const { text, version } = unpacked.value;
  return ok({ yaml: text, isPlayOnly: version === VERSIONS.playOnly });
}

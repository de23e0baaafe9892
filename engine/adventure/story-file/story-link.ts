// A whole story in a link, as its author wrote it.

import { fail, ok, type Result } from '../../result';
import { MAX_CODE_LENGTH, type PackedFault, packText, unpackText } from '../../formats/packed-link';
import { MAX_STORY_BYTES } from './faults';

export function toStoryCode(yaml: string): Result<string, 'too-long'> {
  const code = packText(yaml);
  return code.length > MAX_CODE_LENGTH ? fail('too-long') : ok(code);
}

export function parseStoryCode(code: string): Result<string, PackedFault> {
  const unpacked = unpackText(code, MAX_STORY_BYTES);
  return unpacked.ok ? ok(unpacked.value.text) : unpacked;
}

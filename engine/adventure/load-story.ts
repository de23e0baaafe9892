import { fail, ok, type Result } from '../result';
import { decode } from '../words/reader/decode';
import { compile } from './authoring/compile';
import type { Fault, Flaw } from './authoring/fault';
import { gridFlaws } from './authoring/grid-flaws';
import { MAX_STORY_BYTES, TOO_LARGE } from './authoring/limits';
import { NOT_UTF8, readYaml } from './authoring/read-yaml';
import { referenceFlaws } from './authoring/reference-flaws';
import { storyFile } from './authoring/schema';
import { schemaFlaws } from './authoring/schema-flaws';
import type { Story } from './story';

export type { Fault } from './authoring/fault';
export { MAX_STORY_BYTES } from './authoring/limits';

const MAX_FAULTS = 50;

/** Reads a story as an editor saved it: in UTF-8, UTF-16 or an older Western encoding. */
export function loadStoryFile(bytes: Uint8Array, id: string): Result<Story, readonly Fault[]> {
  if (bytes.length > MAX_STORY_BYTES) return fail([{ line: 1, message: TOO_LARGE }]);
  const decoded = decode(bytes);
  if (decoded.ok) return loadStory(decoded.value.text, id);
  return fail([{ line: 1, message: NOT_UTF8 }]);
}

/** Reads a story's text. Each stage runs only on a file that passed the one before. */
export function loadStory(yamlText: string, id: string): Result<Story, readonly Fault[]> {
  const source = readYaml(yamlText);
  if (!source.ok) return fail(source.error.slice(0, MAX_FAULTS));
  const { data, lineOf } = source.value;
  const refuse = (flaws: readonly Flaw[]): Result<never, Fault[]> =>
    fail(
      flaws
        .slice(0, MAX_FAULTS)
        .map(({ path, message }) => ({ line: lineOf(path), message }))
        .sort((one, other) => one.line - other.line),
    );

  const file = storyFile.safeParse(data, { reportInput: true });
  if (!file.success) return refuse(schemaFlaws(file.error.issues));
  const story = compile(file.data, id);
  const broken = referenceFlaws(story);
  if (broken.length > 0) return refuse(broken);
  const misplaced = gridFlaws(story);
  return misplaced.length > 0 ? refuse(misplaced) : ok(story);
}

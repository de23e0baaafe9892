import { fail, ok, type Result } from '../../result';
import { decode } from '../../decode';
import type { Story } from '../world/story';
import { compile } from './compile';
import { type Fault, MAX_FAULTS, type PathFault, MAX_STORY_BYTES, TOO_LARGE } from './faults';
import { NOT_UTF8, readYaml } from './read-yaml';
import { storyFile } from './schema';
import { schemaFaults } from './schema-faults';
import { gridFaults, referenceFaults } from './story-faults';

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
  const refuse = (faults: readonly PathFault[]): Result<never, Fault[]> =>
    fail(
      faults
        .slice(0, MAX_FAULTS)
        .map(({ path, message }) => ({ line: lineOf(path), message }))
        .sort((one, other) => one.line - other.line),
    );

  const file = storyFile.safeParse(data, { reportInput: true });
  if (!file.success) return refuse(schemaFaults(file.error.issues));
  const story = compile(file.data, id);
  const broken = referenceFaults(story);
  if (broken.length > 0) return refuse(broken);
  const misplaced = gridFaults(story);
  return misplaced.length > 0 ? refuse(misplaced) : ok(story);
}

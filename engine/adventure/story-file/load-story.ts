import { fail, ok, type Result } from '../../result';
import type { Story } from '../world/story';
import { compile } from './compile';
import { type Fault, MAX_FAULTS, type PathFault } from './faults';
import { gridFaults } from './grid-faults';
import { readYaml, type Source } from './read-yaml';
import { storyFile } from './schema';
import { schemaFaults } from './schema-faults';
import { referenceFaults } from './story-faults';

export function loadStory(yamlText: string, id: string): Result<Story, readonly Fault[]> {
  const loaded = loadStoryWithLines(yamlText, id);
  return loaded.ok ? ok(loaded.value.story) : loaded;
}

/** Reads a story's text. Each stage runs only on a file that passed the one before. */
export function loadStoryWithLines(
  yamlText: string,
  id: string,
): Result<{ story: Story } & Omit<Source, 'data'>, readonly Fault[]> {
  const source = readYaml(yamlText);
  if (!source.ok) return fail(source.error.slice(0, MAX_FAULTS));
  const { data, lineOf, warnings } = source.value;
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
  return misplaced.length > 0 ? refuse(misplaced) : ok({ story, lineOf, warnings });
}

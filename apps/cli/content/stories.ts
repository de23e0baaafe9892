import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { MAX_STORY_BYTES } from '@engine/adventure/story-file/faults';
import type { Story } from '@engine/adventure/world/story';
import { listed } from '@engine/phrases';
import { DAILY_PREFIX, FIRST_STORY } from '@engine/site';
import { textFaultText } from '@engine/words/text-fault';
import { Failure } from '../terminal/failure';
import { dailyDateOf, makeDaily } from './daily';
import { idFrom, refuseClashes } from './ids';
import { readFileBytes } from './text-file';

const STORY_ENDINGS = ['.yaml', '.yml'];

/** As the site ships them, which spares reading their YAML. The first story comes first. */
export async function readBuiltInStories(packageFolder: string): Promise<Story[]> {
  const read = async (id: string): Promise<Story> => {
    const file = path.join(packageFolder, 'adventures', 'compiled', `${id}.json`);
    return JSON.parse(await readFile(file, 'utf8')) as Story;
  };
  return Promise.all([...(await builtInFiles(packageFolder)).keys()].map(read));
}

/** The given stories, and then the built-in ones. */
export async function readStories(
  files: readonly string[],
  packageFolder: string,
  encoding?: string,
): Promise<Story[]> {
  const builtInIds = [...(await builtInFiles(packageFolder)).keys()];
  refuseClashes(
    builtInIds.map((id) => ({ id, label: 'a built-in story' })),
    files.map((file) => ({ id: idOf(file), label: file })),
  );
  const stories: Story[] = [];
  for (const file of files) stories.push(await readStory(file, encoding));
  return [...stories, ...(await readBuiltInStories(packageFolder))];
}

/** What to give `--world` for the story that follows: a file beside this one, or a built-in id. */
export async function findNextWorld(
  { next }: Story,
  idOrFile: string,
  packageFolder: string,
): Promise<string | undefined> {
  if (next === undefined) return undefined;
  const builtIn = await builtInFiles(packageFolder);
  const { dir, ext } = path.parse(idOrFile);
  const beside = path.join(dir, next + ext);
  if (ext && existsSync(beside)) return beside;
  return builtIn.has(next) ? next : undefined;
}

/** A built-in story by its id, a daily by its date, or any story by its file. */
export async function findStory(
  idOrFile: string,
  packageFolder: string,
  encoding?: string,
): Promise<Story> {
  const date = dailyDateOf(idOrFile);
  if (date) {
    const { compile } = await import('@engine/adventure/story-file/compile');
    return compile(await makeDaily(date, packageFolder), DAILY_PREFIX + date);
  }
  const files = await builtInFiles(packageFolder);
  const file = files.get(idOrFile.toLowerCase()) ?? idOrFile;
  const meant = STORY_ENDINGS.map((ending) => file + ending).find((name) => existsSync(name));
  if (meant && !existsSync(file)) {
    throw new Failure(`There is no story or file “${idOrFile}”. Did you mean ${meant}?`);
  }
  if (/^[\w-]*$/.test(file) && !existsSync(file)) {
    const ids = listed([...files.keys(), 'daily']);
    throw new Failure(`There is no story or file “${idOrFile}”. Built in: ${ids}.`);
  }
  return readStory(file, files.has(idOrFile.toLowerCase()) ? undefined : encoding);
}

async function readStory(file: string, encoding: string | undefined): Promise<Story> {
  // Loaded on demand, so that a server with no story of its own doesn't wait for YAML.
  const { loadStory } = await import('@engine/adventure/story-file/load-story');
  const { decode } = await import('@engine/words/decode');
  const decoded = decode(await readFileBytes(file, MAX_STORY_BYTES), encoding);
  if (!decoded.ok) throw new Failure(`Cannot use ${file}. ${textFaultText(decoded.error)}`);
  const story = loadStory(decoded.value.text, idOf(file));
  if (story.ok) return story.value;
  const faults = story.error.map(({ line, message }) => `${file}:${line}: ${message}`);
  throw new Failure([`${file} is not a story that can be played.`, ...faults].join('\n'));
}

export async function builtInFiles(packageFolder: string): Promise<Map<string, string>> {
  const folder = path.join(packageFolder, 'adventures');
  const names = (await readdir(folder)).filter((name) => name.endsWith('.yaml')).sort();
  const ordered = [`${FIRST_STORY}.yaml`, ...names];
  return new Map(ordered.map((name) => [idOf(name), path.join(folder, name)]));
}

function idOf(file: string): string {
  return idFrom(path.parse(file).name);
}

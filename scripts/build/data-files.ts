// What the page needs to play with no API. angular.json copies the folder to `data/`.

import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Story } from '@engine/adventure/world/story';
import { GAME_IDS } from '@engine/guessing/game';
import { DATA_FILES } from '@engine/site';
import { formatBank } from '@engine/words/bank';
import { ALPHABET } from '@engine/words/letters';
import type { Word } from '@engine/words/word';
import type { Content } from '@server/api/content';
import { readBuiltInList } from '../../apps/cli/content/lists';
import { readBuiltInStories } from '../../apps/cli/content/stories';

const GENERATED = '.generated';

/** Gives the content that it wrote. */
export async function writeDataFiles(): Promise<Content> {
  const list = await readBuiltInList('.');
  const stories = await readBuiltInStories('.');
  const files = dataFiles(list.words, await readFile('wordlists/guesses.txt', 'utf8'), stories);
  for (const game of GAME_IDS) {
    files.set(DATA_FILES.schedule(game), await readFile(`wordlists/daily/${game}.txt`, 'utf8'));
  }
  files.set(DATA_FILES.licences, await readLicences());
  await rm(path.join(GENERATED, 'data'), { recursive: true, force: true });
  for (const [name, text] of files) {
    const file = path.join(GENERATED, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  return { lists: [list], stories };
}

/** The words' licences ask for their notices to go with every copy. */
async function readLicences(): Promise<string> {
  const notices = (await readdir('wordlists/licences')).map((name) => `wordlists/licences/${name}`);
  const files = ['LICENSE', 'wordlists/CREDITS.md', ...notices];
  const texts = await Promise.all(files.map((file) => readFile(file, 'utf8')));
  return texts.join(`\n${'-'.repeat(80)}\n\n`);
}

/** Each file's text, by its path in the site. */
export function dataFiles(
  words: readonly Word[],
  guesses: string,
  stories: readonly Story[],
): Map<string, string> {
  const files = new Map<string, string>([
    [DATA_FILES.answers, formatBank(words.map((word) => ({ ...word, definition: null })))],
    [DATA_FILES.guesses, guesses],
  ]);
  for (const letter of ALPHABET) {
    const definitions = words
      .filter(({ word, definition }) => word.startsWith(letter) && definition !== null)
      .map(({ word, definition }) => [word, definition]);
    files.set(DATA_FILES.definitions(letter), JSON.stringify(Object.fromEntries(definitions)));
  }
  for (const story of stories) files.set(DATA_FILES.story(story.id), JSON.stringify(story));
  return files;
}

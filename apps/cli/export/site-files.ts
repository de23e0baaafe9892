import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { DATA_FILES, type SiteSettings, withSiteSettings } from '@engine/site';
import { type Content, summarizeList, summarizeStory } from '@server/api/content';
import { completeManifest, OFFLINE_MANIFEST, OFFLINE_PAGE } from '@server/offline-manifest';
import { siteFolderIn } from '../content/package';
import { Failure } from '../terminal/failure';
import { listFiles, type SiteFiles } from './folder';

const PAGE = 'index.html';

/** Few static hosts would use these copies, and they triple the files to upload. */
const PRECOMPRESSED = /\.(br|gz)$/;

export async function readBuiltSite(packageFolder: string): Promise<SiteFiles> {
  const folder = siteFolderIn(packageFolder);
  const names = (await listFiles(folder)).map(({ name }) => name);
  if (!names.includes(PAGE) || !names.includes(OFFLINE_MANIFEST)) {
    throw new Failure('There is no built site to export. Run: npm run build');
  }
  const files = new Map<string, Buffer>();
  for (const name of names) {
    if (!PRECOMPRESSED.test(name)) files.set(name, await readFile(path.join(folder, name)));
  }
  return files;
}

/** `given` is the part of the content that the build lacks. */
export function assembleSite(
  built: SiteFiles,
  content: Content,
  given: Content,
  api: string | null,
): SiteFiles {
  const mark = (isGiven: boolean): { shipped?: true } => (isGiven ? { shipped: true } : {});
  const settings: SiteSettings = {
    api,
    lists: content.lists.map((list) => ({
      ...summarizeList(list),
      ...mark(given.lists.includes(list)),
    })),
    stories: content.stories.map((story) => ({
      ...summarizeStory(story),
      ...mark(given.stories.includes(story)),
    })),
  };
  const added = new Map([
    ...given.lists.map(
      ({ id, words }) => [DATA_FILES.list(id), JSON.stringify({ words })] as const,
    ),
    ...given.stories.map((story) => [DATA_FILES.story(story.id), JSON.stringify(story)] as const),
  ]);
  const page = withSiteSettings(String(built.get(PAGE)), settings);
  return new Map([
    ...built,
    ...added,
    [PAGE, page],
    [OFFLINE_PAGE, page],
    [OFFLINE_MANIFEST, completeManifest(String(built.get(OFFLINE_MANIFEST)), page, added)],
    // Without it, GitHub Pages drops each file whose name starts with an underscore.
    ['.nojekyll', ''],
  ]);
}

// `npm run site-data` writes the committed files that follow from the stories and the word banks,
// so that `ng build` needs no step before it.

import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { ROTA } from '@engine/adventure/daily/rota';
import { storyJsonSchema } from '@engine/adventure/story-file/schema';
import { withSiteSettings } from '@engine/site';
import { siteSettingsFor } from '@engine/export/site/content';
import { format, resolveConfig } from 'prettier';
import { offeredBanks } from '../apps/cli/content/banks';
import { builtInFiles, findStory } from '../apps/cli/content/stories';
import { piecesReader } from './daily/read-pieces';

const COMPILED = 'adventures/compiled';
const PAGE = 'apps/web/src/index.html';

async function writeFormatted(file: string, text: string): Promise<void> {
  await writeFile(file, await format(text, { ...(await resolveConfig(file)), filepath: file }));
}

await writeFormatted('adventures/story.schema.json', JSON.stringify(storyJsonSchema()));

const stories = await Promise.all(
  [...(await builtInFiles('.')).keys()].map((id) => findStory(id, '.')),
);
await rm(COMPILED, { recursive: true, force: true });
await mkdir(COMPILED);
for (const story of stories) await writeFile(`${COMPILED}/${story.id}.json`, JSON.stringify(story));

const readPieces = piecesReader('.');
await mkdir(`${COMPILED}/daily`);
for (const id of ROTA)
  await writeFile(`${COMPILED}/daily/${id}.json`, JSON.stringify(readPieces(id)));

const settings = siteSettingsFor({ lists: offeredBanks('.'), stories });
await writeFormatted(PAGE, withSiteSettings(await readFile(PAGE, 'utf8'), settings));

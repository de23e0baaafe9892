import { existsSync, readFileSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { SiteSettings } from '@engine/site';
import { siteSettingsFor } from '@server/api/content';
import { completeManifest, OFFLINE_MANIFEST, withoutFiles } from '@server/offline-manifest';
import type { Metafile } from 'esbuild';
import { readBanks } from '../../apps/cli/content/lists';
import { readBuiltInStories } from '../../apps/cli/content/stories';
import { startTool, succeeds } from '../tools';
import { GAMES } from './first-needs';
import { finishIndexPage } from './index-page';
import { precompress } from './precompress';
import { regroupScripts } from './regroup';
import { describeVisit, firstVisit, isWithinBudget, type Visit } from './size-budget';

const SITE = 'dist/web/browser';
const STATS = `${SITE}/stats.json`;
/** What Angular wrote, which the browser tests play too. */
const PLAIN_SITE = '.generated/plain-site';

export async function buildSite(): Promise<void> {
  const settings = siteSettingsFor({
    lists: await readBanks('.'),
    stories: await readBuiltInStories('.'),
  });
  const scripts = await regroupScripts(SITE, await runAngular());
  const early = await finishIndexPage(SITE, scripts, settings);
  await updateManifest(settings, new Map([...scripts.files, [early.name, early.code]]));
  await precompress(SITE);

  const read = (file: string): Buffer => readFileSync(path.join(SITE, file));
  holdToBudget(
    GAMES.map((game) =>
      firstVisit(game, [early.name, scripts.main, ...scripts.neededBy(game)], read),
    ),
  );
}

async function runAngular(): Promise<Metafile> {
  if (!(await succeeds(startTool('ng', ['build', '--stats-json'])))) {
    throw new Error('Angular gave the reason above.');
  }
  const stats = JSON.parse(await readFile(STATS, 'utf8')) as Metafile;
  await rm(STATS);
  await rm(PLAIN_SITE, { recursive: true, force: true });
  await cp(SITE, PLAIN_SITE, { recursive: true });
  return stats;
}

async function updateManifest(
  settings: SiteSettings,
  added: ReadonlyMap<string, string>,
): Promise<void> {
  const file = path.join(SITE, OFFLINE_MANIFEST);
  const kept = withoutFiles(
    await readFile(file, 'utf8'),
    (url) => !existsSync(path.join(SITE, url)),
  );
  await writeFile(file, completeManifest(kept, settings, added));
}

function holdToBudget(visits: readonly Visit[]): void {
  console.log(['A first visit, gzipped:', ...visits.map(describeVisit)].join('\n  '));
  const over = visits.filter((visit) => !isWithinBudget(visit)).map(({ game }) => game);
  if (over.length > 0) throw new Error(`Past the size budget: ${over.join(', ')}.`);
}

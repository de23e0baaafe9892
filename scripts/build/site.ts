import { readFileSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { withSiteSettings } from '@engine/site';
import { siteSettingsFor } from '@server/content';
import { completeManifest, OFFLINE_MANIFEST } from '@server/offline-manifest';
import type { Metafile } from 'esbuild';
import { startTool, succeeds } from '../tools';
import { writeDataFiles } from './data-files';
import { precompress } from './precompress';
import { describeVisit, firstVisits, isWithinBudget } from './size-budget';

const SITE = 'dist/web/browser';
const STATS = 'dist/web/stats.json';

export async function buildSite(): Promise<void> {
  const content = await writeDataFiles();
  if (!(await succeeds(startTool('ng', ['build', 'web', '--stats-json'])))) {
    throw new Error('Angular gave the reason above.');
  }
  const stats = JSON.parse(await readFile(STATS, 'utf8')) as Metafile;
  await rm(STATS);

  const index = path.join(SITE, 'index.html');
  const manifest = path.join(SITE, OFFLINE_MANIFEST);
  const settings = siteSettingsFor(content);
  await writeFile(index, withSiteSettings(await readFile(index, 'utf8'), settings));
  await writeFile(manifest, completeManifest(await readFile(manifest, 'utf8'), settings));
  await precompress(SITE);

  const visits = firstVisits(stats.outputs, (file) => readFileSync(path.join(SITE, file)));
  console.log(['A first visit, gzipped:', ...visits.map(describeVisit)].join('\n  '));
  const over = visits.filter((visit) => !isWithinBudget(visit)).map(({ game }) => game);
  if (over.length > 0) throw new Error(`Past the size budget: ${over.join(', ')}.`);
}

// The optional step after `ng build`. It makes a first visit quicker, and changes nothing else.

import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import {
  completeManifest,
  OFFLINE_MANIFEST,
  OFFLINE_PAGE,
} from '@engine/export/site/offline-manifest';
import { runTool } from '../tools';
import { joinChunks } from './join-chunks';
import { precompress } from './precompress';
import { holdToBudget } from './size-budget';
import { splitTranslations } from '../translations/files';

const STYLE_SHEET = /<link rel="stylesheet" href="([^"]+)">/;
const ANGULAR_SCRIPTS =
  /<link rel="modulepreload"[^>]*>|<script src="(?:main|polyfills)-[^>]*><\/script>/g;

export async function optimize(site: string): Promise<void> {
  const { main, byGame, first } = await joinChunks(site);
  splitTranslations(site, first);
  await edit(path.join(site, 'index.html'), (html) => quickPage(html, site, main));
  await runTool('ngsw-config', [site, 'apps/web/ngsw-config.json', '.']);
  const page = await readFile(path.join(site, 'index.html'), 'utf8');
  await writeFile(path.join(site, OFFLINE_PAGE), page);
  await edit(path.join(site, OFFLINE_MANIFEST), (json) => completeManifest(json, page));
  await precompress(site);
  holdToBudget(site, main, byGame);
}

/** The page paints without waiting for a style sheet, and asks for its script at once. */
async function quickPage(html: string, site: string, script: string): Promise<string> {
  const sheet = STYLE_SHEET.exec(html)?.[1];
  if (!sheet) throw new Error('index.html has no style sheet to inline.');
  const head = [
    `<script src="${script}" type="module"></script>`,
    `<style>${(await readFile(path.join(site, sheet), 'utf8')).trim()}</style>`,
  ];
  await rm(path.join(site, sheet));
  return html.replace(ANGULAR_SCRIPTS, '').replace(STYLE_SHEET, () => head.join('\n'));
}

async function edit(
  file: string,
  change: (text: string) => string | Promise<string>,
): Promise<void> {
  await writeFile(file, await change(await readFile(file, 'utf8')));
}

// Makes index.html quick: it paints without waiting for a style sheet, and asks at once for all
// that its route needs.

import { createHash } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { levelOf } from '@engine/guessing/settings';
import { type SiteSettings, withSiteSettings } from '@engine/site';
import { twogg } from '@engine/twogg/twogg';
import { wordle } from '@engine/wordle/wordle';
import { DEFAULT_BANK } from '@engine/words/bank';
import { build } from 'esbuild';
import { GAMES } from './first-needs';
import type { Scripts } from './regroup';

const STYLE_SHEET = /<link rel="stylesheet" href="([^"]+)">/;
const ANGULAR_SCRIPTS = /<link rel="modulepreload"[^>]*>|<script src="main-[^>]*><\/script>/g;

/** Gives the early script, which is a file since the content security policy allows no other. */
export async function finishIndexPage(
  folder: string,
  scripts: Scripts,
  settings: SiteSettings,
): Promise<{ name: string; code: string }> {
  const index = path.join(folder, 'index.html');
  const html = await readFile(index, 'utf8');
  const sheet = STYLE_SHEET.exec(html)?.[1];
  if (!sheet) throw new Error('index.html has no style sheet to inline.');
  const styles = await readFile(path.join(folder, sheet), 'utf8');
  await rm(path.join(folder, sheet));

  const code = await bundleEarlyScript(scripts);
  const name = `early-${createHash('sha256').update(code).digest('hex').slice(0, 8)}.js`;
  await writeFile(path.join(folder, name), code);

  const head = [
    `<script src="${name}" async></script>`,
    `<script src="${scripts.main}" type="module"></script>`,
    `<style>${styles.trim()}</style>`,
  ];
  const finished = html.replace(ANGULAR_SCRIPTS, '').replace(STYLE_SHEET, () => head.join('\n'));
  await writeFile(index, withSiteSettings(finished, settings));
  return { name, code };
}

async function bundleEarlyScript({ neededBy }: Scripts): Promise<string> {
  const pages = {
    '': neededBy('home'),
    ...Object.fromEntries(GAMES.map((game) => [game, neededBy(game)])),
  };
  const levels = Object.fromEntries(
    [twogg, wordle].map((rules) => [rules.id, levelOf(rules, {}, DEFAULT_BANK.id)]),
  );
  const { outputFiles } = await build({
    entryPoints: ['apps/web/src/early.ts'],
    define: { PAGE_FILES: JSON.stringify(pages), FIRST_LEVELS: JSON.stringify(levels) },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

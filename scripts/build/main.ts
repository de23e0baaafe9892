// `npm run build` builds the site and the command, and `npm run build:cli` only the command.

import { chmod, cp, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { messageOf } from '../../apps/cli/terminal/failure';
import { FINGERPRINT_FILE, fingerprint } from '../setup/fingerprint.js';
import { runTool } from '../tools';
import { buildApiViewer } from './api-viewer';
import { optimize } from './optimize';
import { requireTranslations } from '../translations/files';

const CLI = 'dist/cli';
const SITE = 'dist/web/browser';
/** What Angular wrote, which the browser tests play too. */
const PLAIN_SITE = '.generated/plain-site';

async function bundleCli(): Promise<void> {
  await rm(CLI, { recursive: true, force: true });
  await build({
    entryPoints: ['apps/cli/wordhoard.ts'],
    outdir: CLI,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    packages: 'external',
    // In one file every package would load at the start, even one behind an import().
    splitting: true,
    logLevel: 'warning',
  });
  await chmod(`${CLI}/wordhoard.js`, 0o755);
}

try {
  // Taken first, so that an edit made during the build leaves it stale.
  const sources = fingerprint();
  await rm(FINGERPRINT_FILE, { force: true });
  await bundleCli();
  await buildApiViewer();
  if (!process.argv.includes('--cli-only')) {
    await runTool('ng', ['build']);
    requireTranslations(SITE);
    await rm(PLAIN_SITE, { recursive: true, force: true });
    await cp(SITE, PLAIN_SITE, { recursive: true });
    await optimize(SITE);
    await writeFile(FINGERPRINT_FILE, sources);
  }
} catch (error) {
  console.error(`The build failed. ${messageOf(error)}`);
  process.exitCode = 1;
}

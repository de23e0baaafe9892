// `npm run build` builds the site and the command, and `npm run build:cli` only the command.

import { cp, rm, writeFile } from 'node:fs/promises';
import { messageOf } from '../../apps/cli/terminal/failure';
import { FINGERPRINT_FILE, fingerprint } from '../setup/fingerprint.js';
import { runTool } from '../tools';
import { buildApiViewer } from './api-viewer';
import { bundleCli } from './cli';
import { bundleLibrary } from './library';
import { optimize } from './optimize';
import { addStaticCopy } from './static-copy';
import { requireTranslations } from '../translations/files';

const SITE = 'dist/web/browser';
/** What Angular wrote, which the browser tests play too. */
const PLAIN_SITE = '.generated/plain-site';

try {
  // Taken first, so that an edit made during the build leaves it stale.
  const sources = fingerprint();
  await rm(FINGERPRINT_FILE, { force: true });
  await bundleCli();
  await bundleLibrary();
  await buildApiViewer();
  if (!process.argv.includes('--cli-only')) {
    await runTool('ng', ['build']);
    requireTranslations(SITE);
    await rm(PLAIN_SITE, { recursive: true, force: true });
    await cp(SITE, PLAIN_SITE, { recursive: true });
    await optimize(SITE);
    await addStaticCopy(SITE);
    await writeFile(FINGERPRINT_FILE, sources);
  }
} catch (error) {
  console.error(`The build failed. ${messageOf(error)}`);
  process.exitCode = 1;
}

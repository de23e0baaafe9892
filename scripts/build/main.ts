// `npm run build` builds the site and the command, and `npm run build:cli` only the command.

import { rm, writeFile } from 'node:fs/promises';
import { messageOf } from '../../apps/cli/terminal/failure';
import { FINGERPRINT_FILE, fingerprint } from '../setup/fingerprint.js';
import { buildApiViewer } from './api-viewer';
import { bundleCli } from './cli';

try {
  // Taken first, so that an edit made during the build leaves it stale.
  const sources = fingerprint();
  await rm(FINGERPRINT_FILE, { force: true });
  await bundleCli();
  await buildApiViewer();
  if (!process.argv.includes('--cli-only')) {
    const { buildSite } = await import('./site');
    await buildSite();
    await writeFile(FINGERPRINT_FILE, sources);
  }
} catch (error) {
  console.error(`The build failed. ${messageOf(error)}`);
  process.exitCode = 1;
}

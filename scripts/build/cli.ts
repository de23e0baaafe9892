import { chmod, rm } from 'node:fs/promises';
import { build } from 'esbuild';

const FOLDER = 'dist/cli';

export async function bundleCli(): Promise<void> {
  await rm(FOLDER, { recursive: true, force: true });
  await build({
    entryPoints: ['apps/cli/wordhoard.ts'],
    outdir: FOLDER,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    packages: 'external',
    // In one file every package would load at the start, even one behind an import().
    splitting: true,
    logLevel: 'warning',
  });
  await chmod(`${FOLDER}/wordhoard.js`, 0o755);
}

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

export function readVersion(packageFolder: string): string {
  const manifest = readFileSync(path.join(packageFolder, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Where the build leaves the site, which `serve` serves and `export` copies. */
export function siteFolderIn(packageFolder: string): string {
  return path.join(packageFolder, 'dist', 'web', 'browser');
}

/** One of `BANK_FILES`. The package leaves out of wordlists/ whatever its site holds as well. */
export function bankFileIn(packageFolder: string, file: string): string {
  const source = path.join(packageFolder, 'wordlists', file);
  return existsSync(source) ? source : path.join(siteFolderIn(packageFolder), 'data', file);
}

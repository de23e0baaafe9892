import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { OFFLINE_MANIFEST } from '@engine/export/site/offline-manifest';
import { PAGE, type SiteFiles } from '@engine/export/site/site-files';
import { LIB } from '@engine/export/site/static-copy';
import { readBuiltInCopy } from '../content/built-in-copy';
import { siteFolderIn } from '../content/package';
import { Failure } from '../terminal/failure';
import { listFiles } from './folder';

/** Few static hosts would use these copies, and they triple the files to upload. */
const PRECOMPRESSED = /\.(br|gz)$/;

export async function readBuiltSite(packageFolder: string): Promise<SiteFiles> {
  const folder = siteFolderIn(packageFolder);
  const names = (await listFiles(folder)).map(({ name }) => name);
  if (!names.includes(PAGE) || !names.includes(OFFLINE_MANIFEST)) {
    throw new Failure('There is no built site to export. Run: npm run build');
  }
  const files = new Map<string, Buffer | string>();
  for (const name of names.filter((one) => !PRECOMPRESSED.test(one) && !one.startsWith(LIB))) {
    files.set(name, await readFile(path.join(folder, name)));
  }
  // The folder's own lib/ isn't in the package, and plain `ng build` removes it.
  for (const [name, text] of readBuiltInCopy(packageFolder)) files.set(name, text());
  return files;
}

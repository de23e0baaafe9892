import { lstat, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isOwnPackage } from '@engine/export/scorm/package';
import { codeOf, Failure } from '../terminal/failure';
import { failExport, STAGING } from './folder';

/** Writes a new file, or replaces an earlier package once the new one is whole. */
export async function writePackage(file: string, zip: Uint8Array): Promise<void> {
  if (!(await isReplaceable(file).catch(failExport(file)))) {
    throw new Failure(
      `${file} exists, and is not a package that Wordhoard made. ` +
        'Nothing was changed. Name a new file, such as week-3.zip.',
    );
  }
  await replace(file, zip).catch(failExport(file, 'No file was changed.'));
}

async function isReplaceable(file: string): Promise<boolean> {
  try {
    return (await lstat(file)).isFile() && isOwnPackage(await readFile(file));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return true;
    throw error;
  }
}

async function replace(file: string, zip: Uint8Array): Promise<void> {
  const folder = path.dirname(file);
  await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(path.join(folder, STAGING));
  try {
    const staged = path.join(staging, path.basename(file));
    await writeFile(staged, zip);
    await rename(staged, file);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { withUnixLineEnds } from '@engine/export/site/offline-manifest';

const TEXT = /\.(css|html|js|json|svg|tsv|txt)$/;

/** Some packages' licences come with Windows line ends. */
export async function unifyLineEnds(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  for (const file of names
    .filter((name) => TEXT.test(name))
    .map((name) => path.join(folder, name))) {
    const text = await readFile(file, 'utf8');
    if (text.includes('\r')) await writeFile(file, withUnixLineEnds(text));
  }
}

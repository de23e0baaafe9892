import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { staticCopy } from '@engine/export/site/static-copy';
import { readBuiltInCopy } from '../../apps/cli/content/built-in-copy';

/** For those who upload the built folder as it is. `serve` and `export` make their own lib/. */
export async function addStaticCopy(site: string): Promise<void> {
  for (const [name, text] of staticCopy(readBuiltInCopy('.'), [])) {
    const file = path.join(site, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text());
  }
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { LazyFiles } from '@engine/export/site/static-copy';

const TEXT = /\.(css|js|json|svg|tsv|txt)$/;

/** The text files below a folder, by their paths with forward slashes. A missing folder has none. */
export function textFilesIn(folder: string): LazyFiles {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return new Map(
    names
      .filter((name) => TEXT.test(name))
      .map((name) => [
        name.replaceAll(path.sep, '/'),
        () => readFileSync(path.join(folder, name), 'utf8'),
      ]),
  );
}

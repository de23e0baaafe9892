import path from 'node:path';

/** Where the build leaves the site, which `serve` serves and `export` copies. */
export function siteFolderIn(packageFolder: string): string {
  return path.join(packageFolder, 'dist', 'web', 'browser');
}

import { readFileSync } from 'node:fs';

/** Reads a source package's file directly, since not all of them export their data or licence. */
export function readPackageFile(path: string): string {
  return readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8');
}

export function readPackageList(path: string): string[] {
  return JSON.parse(readPackageFile(path)) as string[];
}

// ngsw.json tells Angular's service worker what to keep for offline play. Any change to it is
// offered to returning players as an update.

import { createHash } from 'node:crypto';
import type { SiteSettings } from '@engine/site';

export const OFFLINE_MANIFEST = 'ngsw.json';

/** The parts of the manifest that are changed here. */
interface Manifest {
  readonly assetGroups: readonly { readonly urls: readonly string[] }[];
  readonly hashTable: Readonly<Record<string, string>>;
}

/** The page has no hash, so that a base tag edited by hand doesn't break offline play. */
const PAGE = ['./', './index.html'];

/** Adds the page, and files that were made after the build, by their paths in the site. */
export function completeManifest(
  json: string,
  settings: SiteSettings,
  added: ReadonlyMap<string, string> = new Map(),
): string {
  const manifest = JSON.parse(json) as Manifest;
  const [first, ...others] = manifest.assetGroups;
  const urls = [...new Set([...(first?.urls ?? []), ...PAGE, ...added.keys()])];
  const hashes = Array.from(added, ([file, text]) => [file, sha1(text)] as const);
  return JSON.stringify({
    ...manifest,
    // Only what a site holds makes it a new version, so that replicas and rebuilds agree.
    timestamp: 0,
    appData: { settings: sha1(JSON.stringify(settings)) },
    assetGroups: [{ ...first, urls }, ...others],
    hashTable: Object.fromEntries(
      [...Object.entries(manifest.hashTable), ...hashes].filter(([url]) => !PAGE.includes(url)),
    ),
  });
}

export function withoutFiles(json: string, isGone: (url: string) => boolean): string {
  const manifest = JSON.parse(json) as Manifest;
  return JSON.stringify({
    ...manifest,
    assetGroups: manifest.assetGroups.map((group) => ({
      ...group,
      urls: group.urls.filter((url) => !isGone(url)),
    })),
    hashTable: Object.fromEntries(
      Object.entries(manifest.hashTable).filter(([url]) => !isGone(url)),
    ),
  });
}

function sha1(text: string): string {
  return createHash('sha1').update(text).digest('hex');
}

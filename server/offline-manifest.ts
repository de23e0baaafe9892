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

const PAGE = ['./', './index.html'];

/** Keeps the page by both its addresses and with no hash, so that a base tag can be edited by hand. */
export function withUnhashedPage(json: string): string {
  const manifest = withFiles(JSON.parse(json) as Manifest, PAGE);
  const hashes = Object.entries(manifest.hashTable).filter(([url]) => !PAGE.includes(url));
  return JSON.stringify({
    ...manifest,
    // Only what a site holds makes it a new version, so that replicas and rebuilds agree.
    timestamp: 0,
    hashTable: Object.fromEntries(hashes),
  });
}

/** For a page with other settings, and files that were added after the build, by their paths. */
export function completeManifest(
  json: string,
  settings: SiteSettings,
  added: ReadonlyMap<string, string> = new Map(),
): string {
  const manifest = withFiles(JSON.parse(withUnhashedPage(json)) as Manifest, [...added.keys()]);
  const hashes = Array.from(added, ([file, text]) => [file, sha1(text)] as const);
  return JSON.stringify({
    ...manifest,
    appData: { settings: sha1(JSON.stringify(settings)) },
    hashTable: { ...manifest.hashTable, ...Object.fromEntries(hashes) },
  });
}

function withFiles(manifest: Manifest, files: readonly string[]): Manifest {
  const [first, ...others] = manifest.assetGroups;
  const urls = [...new Set([...(first?.urls ?? []), ...files])];
  return { ...manifest, assetGroups: [{ ...first, urls }, ...others] };
}

function sha1(text: string): string {
  return createHash('sha1').update(text).digest('hex');
}

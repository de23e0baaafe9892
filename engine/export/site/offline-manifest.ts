// ngsw.json tells Angular's service worker what to keep for offline play. Any change to it is
// offered to returning players as an update.

import { sha1 as digest } from '@noble/hashes/legacy';
import { bytesToHex } from '@noble/hashes/utils';
import * as z from 'zod/mini';

export const OFFLINE_MANIFEST = 'ngsw.json';
export const SERVICE_WORKER = 'ngsw-worker.js';
/** The script that the page registers, which loads the one above. */
export const WORKER_ENTRY = 'service-worker-entry.js';

/**
 * The copy of the page that the worker opens. Only a file with a hash stays with its own version,
 * and index.html can't have one, since its base tag may be edited by hand.
 */
export const OFFLINE_PAGE = 'offline.html';

/** The parts of the manifest that are changed here. */
export const manifestSchema = z.looseObject({
  index: z.string(),
  assetGroups: z.array(z.looseObject({ name: z.string(), urls: z.array(z.string()) })),
  hashTable: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** `page` is the text of the offline page, and `added` has files that the build lacks, by their paths. */
export function completeManifest(
  json: string,
  page: string,
  added: ReadonlyMap<string, string> = new Map(),
): string {
  const built = JSON.parse(json) as Manifest;
  const [first, ...others] = built.assetGroups;
  const files = new Map([...added, [OFFLINE_PAGE, page]]);
  const urls = (first?.urls ?? []).filter((url) => url !== built.index);
  const hashes = Object.entries(built.hashTable).filter(([url]) => url !== built.index);
  return JSON.stringify({
    ...built,
    // Only what a site holds makes it a new version, so that replicas and rebuilds agree.
    timestamp: 0,
    index: OFFLINE_PAGE,
    assetGroups: [{ ...first, urls: [...urls, ...files.keys()] }, ...others],
    hashTable: Object.fromEntries([
      ...hashes,
      ...Array.from(files, ([file, text]) => [file, sha1(text)] as const),
    ]),
  });
}

/** The manifest of a site that has only some of its files. */
export function narrowManifest(manifest: Manifest, keeps: (url: string) => boolean): Manifest {
  return {
    ...manifest,
    assetGroups: manifest.assetGroups.map((group) => ({
      ...group,
      urls: group.urls.filter(keeps),
    })),
    hashTable: Object.fromEntries(Object.entries(manifest.hashTable).filter(([url]) => keeps(url))),
  };
}

/** A file's path in the site, of its address in the manifest. */
export function nameOf(url: string): string {
  return url.replace(/^\.\//, '');
}

/** Git for Windows and FTP rewrite any other line end, and the file then fails its hash. */
export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** From a library, since a page on plain HTTP has no `crypto.subtle`. */
export function sha1(content: Uint8Array | string): string {
  return bytesToHex(digest(content));
}

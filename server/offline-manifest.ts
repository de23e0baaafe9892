// ngsw.json tells Angular's service worker what to keep for offline play. Any change to it is
// offered to returning players as an update.

import { createHash } from 'node:crypto';

export const OFFLINE_MANIFEST = 'ngsw.json';

/**
 * The copy of the page that the worker opens. Only a file with a hash stays with its own version,
 * and index.html can't have one, since its base tag may be edited by hand.
 */
export const OFFLINE_PAGE = 'offline.html';

/** The parts of the manifest that are changed here. */
interface Manifest {
  readonly index: string;
  readonly assetGroups: readonly { readonly urls: readonly string[] }[];
  readonly hashTable: Readonly<Record<string, string>>;
}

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

export function sha1(text: string): string {
  return createHash('sha1').update(text).digest('hex');
}

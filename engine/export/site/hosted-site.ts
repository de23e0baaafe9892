// A running page gets the built site back from its host. The offline manifest and the index
// of lib/ name every file with its hash, whichever way the site is hosted.

import { strFromU8 } from 'fflate';
import { fail, ok, type Result } from '../../result';
import { DATA_FILES, type SiteSettings } from '../../site';
import { parseJson } from '../../formats/format';
import { bankOf } from '../../words/bank';
import {
  type Manifest,
  manifestSchema,
  nameOf,
  narrowManifest,
  OFFLINE_MANIFEST,
  SERVICE_WORKER,
  sha1,
} from './offline-manifest';
import { type BuiltSite, PAGE, type SiteFiles, textOf } from './site-files';
import { readLibIndex, usualPathOf } from './static-copy';

const LIST_OR_STORY = /^data\/(lists|adventures)\//;

export interface HostedFile {
  readonly name: string;
  /** The service worker has none, and is known by a word of its code. */
  readonly hash?: string;
}

export interface HostedSite {
  readonly manifest: Manifest;
  readonly offers: BuiltSite['offers'];
  /** What to download: all but the lists and stories that the host added. */
  readonly files: readonly HostedFile[];
}

/**
 * `script` is the name of the running page's main script, which changes with every version.
 * Without `libIndex`, lib/ is left out.
 */
export function readHostedSite(
  manifestText: string,
  { lists, stories }: SiteSettings,
  script: string,
  libIndex = '',
): Result<HostedSite, 'unbuilt' | 'updated'> {
  const whole = manifestSchema.safeParse(parseJson(manifestText)).data;
  if (!whole) return fail('unbuilt');
  const lib = readLibIndex(libIndex);
  const names = Object.keys({ ...whole.hashTable, ...lib }).map(nameOf);
  if (!names.every(isInsideSite)) return fail('unbuilt');
  if (!names.includes(script)) return fail('updated');

  const offers = {
    lists: lists.filter(({ id }) => bankOf(id)),
    stories: stories.filter(({ id, shipped }) => !shipped && names.includes(DATA_FILES.story(id))),
  };
  const builtInStories = offers.stories.map(({ id }) => DATA_FILES.story(id));
  const manifest = narrowManifest(
    whole,
    (url) => !LIST_OR_STORY.test(nameOf(url)) || builtInStories.includes(nameOf(url)),
  );
  const hashed = Object.entries({ ...manifest.hashTable, ...lib }).map(([url, hash]) => ({
    name: nameOf(url),
    hash,
  }));
  return ok({ manifest, offers, files: [...hashed, { name: SERVICE_WORKER }] });
}

/** A host may answer with an error page, a sign-in page or a later version. */
export function isIntact({ hash }: HostedFile, bytes: Uint8Array): boolean {
  return hash === undefined ? strFromU8(bytes).includes('ngsw-bypass') : sha1(bytes) === hash;
}

export function builtSiteOf({ manifest, offers }: HostedSite, downloaded: SiteFiles): BuiltSite {
  // A base tag that was edited for this host would be wrong on the next.
  const page = textOf(downloaded, nameOf(manifest.index)).replace(/(<base href=")[^"]*/, '$1.');
  const files = Array.from(downloaded, ([name, content]) => [usualPathOf(name), content] as const);
  return {
    offers,
    files: new Map([...files, [PAGE, page], [OFFLINE_MANIFEST, JSON.stringify(manifest)]]),
  };
}

/** The id that a list has in a site of its own. It also names the download. */
export function packedIdOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['words'];
  // A letter outside ASCII takes six characters of a file's name.
  const id = [...words.join('-')].slice(0, 24).join('');
  return bankOf(id) ? `${id}-words` : id;
}

function isInsideSite(name: string): boolean {
  return name.split('/').every((part) => /^[\w-][\w.-]*$/.test(part));
}

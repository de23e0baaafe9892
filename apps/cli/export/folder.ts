// An export keeps a record of its files, so that the next one can tell them from anyone else's.

import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { SiteFiles } from '@engine/export/site/site-files';
import { counted } from '@engine/phrases';
import { parseJson } from '@engine/formats/format';
import * as z from 'zod/mini';
import { codeOf, Failure, messageOf } from '../terminal/failure';

interface Entry {
  readonly name: string;
  /** False for a link, which could lead a write out of the folder. */
  readonly isPlain: boolean;
}

/** Moves a staged file to its name in the site. With none, it deletes the file of that name. */
interface Step {
  readonly name: string;
  readonly staged?: string;
}

export const RECORD = '.wordhoard-export.json';
const RECORD_VERSION = 1;
const recordSchema = z.object({ version: z.literal(RECORD_VERSION), files: z.array(z.string()) });

/** Holds new files until all are written. It is inside the folder, so that a rename can move them. */
export const STAGING = '.wordhoard-export.new';

/** The names that differ from one export to the next: hashed bundles, and given lists and stories. */
const VARYING_NAME =
  /^[\w.-]+-([\da-f]{8}|[\dA-Z]{8})\.(js|css)$|^data\/(lists|adventures)\/[^/]+\.json$/;

/** What publishing or browsing an export leaves in it. These stay as they are. */
const LEFT_BESIDE = /^(\.git|CNAME)$|(^|\/)(\.DS_Store|Thumbs\.db)$/;

const CAUSES: Readonly<Record<string, string>> = {
  ENOTDIR: 'it is not a folder',
  EACCES: 'you have no permission',
  EPERM: 'you have no permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'a file is larger than the system allows',
};

/**
 * Fills a new or empty folder, or replaces an earlier export. Any other folder is left alone.
 * All that needs room on the disk is written before anything is replaced.
 */
export async function writeExport(folder: string, files: SiteFiles): Promise<void> {
  const staging = path.join(folder, STAGING);
  const earlier = await findEarlierFiles(folder, files).catch(failExport(folder));
  try {
    const steps = await stage(staging, folder, files, earlier).catch(
      failExport(folder, 'No file was changed. Put that right, and export again.'),
    );
    await replace(folder, steps).catch(
      failExport(folder, 'The site may be incomplete. Put that right, and export again.'),
    );
  } finally {
    // If this fails too, the next export clears it.
    await rm(staging, { recursive: true, force: true }).catch(() => undefined);
  }
}

export function failExport(folder: string, advice = ''): (error: unknown) => never {
  return (error) => {
    if (error instanceof Failure) throw error;
    const cause = CAUSES[codeOf(error)] ?? messageOf(error);
    throw new Failure(`Cannot export to ${folder}: ${cause}. ${advice}`.trim());
  };
}

/** Writes what has changed aside, and gives the steps that put it in place. */
async function stage(
  staging: string,
  folder: string,
  files: SiteFiles,
  earlier: readonly string[],
): Promise<Step[]> {
  await rm(staging, { recursive: true, force: true });
  await mkdir(staging, { recursive: true });
  const steps: Step[] = [];
  const add = async (name: string, content: Uint8Array | string): Promise<void> => {
    const staged = path.join(staging, String(steps.length));
    await writeFile(staged, content);
    steps.push({ name, staged });
  };

  // Recorded ahead, so that an export that is cut short can be run again.
  await add(RECORD, formatRecord([...earlier, ...files.keys()]));
  for (const [name, content] of files) {
    const present = await readFile(path.join(folder, name)).catch(() => undefined);
    if (!present?.equals(Buffer.from(content))) await add(name, content);
  }
  steps.push(...earlier.filter((name) => !files.has(name)).map((name) => ({ name })));
  await add(RECORD, formatRecord([...files.keys()]));
  return steps;
}

async function replace(folder: string, steps: readonly Step[]): Promise<void> {
  // Folders take room too, so they come first.
  for (const name of new Set(steps.map((step) => path.dirname(step.name)))) {
    await mkdir(path.join(folder, name), { recursive: true });
  }
  for (const { name, staged } of steps) {
    const file = path.join(folder, name);
    await (staged ? rename(staged, file) : rm(file));
  }
}

/** All below a folder but its folders, with `.git` as one entry. A missing folder has none. */
export async function listFiles(folder: string, prefix = ''): Promise<Entry[]> {
  const children = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  });
  const entries: Entry[] = [];
  for (const child of children) {
    const name = prefix + child.name;
    if (child.isDirectory() && child.name !== '.git') {
      entries.push(...(await listFiles(path.join(folder, child.name), `${name}/`)));
    } else entries.push({ name, isPlain: child.isFile() });
  }
  return entries;
}

async function findEarlierFiles(folder: string, files: SiteFiles): Promise<string[]> {
  const isOwn = await readRecord(folder, files);
  if (!isOwn) {
    // The top level settles it, however much lies below.
    const names = await readdir(folder).catch(() => []);
    refuseOthers(
      folder,
      names.filter((name) => name !== STAGING),
      'Choose a new or empty folder.',
    );
  }
  const entries = (await listFiles(folder)).filter(
    ({ name }) => !LEFT_BESIDE.test(name) && !name.startsWith(`${STAGING}/`),
  );
  const others = entries.filter(
    ({ name, isPlain }) => !isPlain || !(name === RECORD || isOwn?.(name)),
  );
  refuseOthers(
    folder,
    others.map(({ name }) => name),
    'Move what is yours out of it, or choose a new or empty folder.',
  );
  return entries.map(({ name }) => name).filter((name) => name !== RECORD);
}

function refuseOthers(folder: string, [first, ...rest]: readonly string[], advice: string): void {
  if (first === undefined) return;
  const more = rest.length > 0 ? ` and ${counted(rest.length, 'other file')}` : '';
  throw new Failure(
    `${folder} holds ${first}${more}, which no export is known to have written. ` +
      `Nothing was changed. ${advice}`,
  );
}

/** Gives a test of whether the earlier export wrote a file, or nothing if there was no export. */
async function readRecord(
  folder: string,
  files: SiteFiles,
): Promise<((name: string) => boolean) | undefined> {
  const text = await readFile(path.join(folder, RECORD), 'utf8').catch(() => undefined);
  if (text === undefined) return undefined;
  const record = recordSchema.safeParse(parseJson(text));
  if (record.success) return (name) => record.data.files.includes(name);
  // Version 1.0.0 could cut its record short on a full disk. Then only the names can tell.
  const opening = formatRecord([]).replace(/\].*/s, '');
  const isCutShort = opening.startsWith(text.slice(0, opening.length));
  return isCutShort ? (name) => files.has(name) || VARYING_NAME.test(name) : undefined;
}

function formatRecord(names: readonly string[]): string {
  const record = { version: RECORD_VERSION, files: [...new Set(names)].sort() };
  return `${JSON.stringify(record, null, 2)}\n`;
}

// An export keeps a record of its files, so that the next one can tell them from anyone else's.

import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { counted } from '@engine/phrases';
import { parseJson } from '@engine/storage/format';
import * as z from 'zod/mini';
import { codeOf, Failure, messageOf } from '../terminal/failure';

/** By their paths in the site, with forward slashes. */
export type SiteFiles = ReadonlyMap<string, Buffer | string>;

interface Entry {
  readonly name: string;
  /** False for a link, which could lead a write out of the folder. */
  readonly isPlain: boolean;
}

export const RECORD = '.wordhoard-export.json';
const RECORD_VERSION = 1;
const recordSchema = z.object({ version: z.literal(RECORD_VERSION), files: z.array(z.string()) });

/** What publishing or browsing an export leaves in it. These stay as they are. */
const LEFT_BESIDE = /^(\.git|CNAME)$|(^|\/)(\.DS_Store|Thumbs\.db)$/;

const CAUSES: Readonly<Record<string, string>> = {
  ENOTDIR: 'it is not a folder',
  EACCES: 'you have no permission',
  EPERM: 'you have no permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Fills a new or empty folder, or replaces an earlier export. Any other folder is left alone. */
export async function writeExport(folder: string, files: SiteFiles): Promise<void> {
  try {
    const earlier = await findEarlierFiles(folder);
    await mkdir(folder, { recursive: true });
    // Recorded ahead, so that an export that is cut short can be run again.
    await writeRecord(folder, [...earlier, ...files.keys()]);
    for (const [name, content] of files) {
      const file = path.join(folder, name);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
    }
    for (const name of earlier) if (!files.has(name)) await rm(path.join(folder, name));
    await writeRecord(folder, [...files.keys()]);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Cannot export to ${folder}: ${CAUSES[codeOf(error)] ?? messageOf(error)}.`);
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

async function findEarlierFiles(folder: string): Promise<string[]> {
  const recorded = await readRecord(folder);
  if (!recorded) {
    // The top level settles it, however much lies below.
    refuseOthers(folder, await readdir(folder).catch(() => []));
  }
  const own = new Set([RECORD, ...(recorded ?? [])]);
  const entries = (await listFiles(folder)).filter(({ name }) => !LEFT_BESIDE.test(name));
  const others = entries.filter(({ name, isPlain }) => !isPlain || !own.has(name));
  refuseOthers(
    folder,
    others.map(({ name }) => name),
  );
  return entries.map(({ name }) => name).filter((name) => name !== RECORD);
}

function refuseOthers(folder: string, [first, ...rest]: readonly string[]): void {
  if (first === undefined) return;
  const more = rest.length > 0 ? ` and ${counted(rest.length, 'other file')}` : '';
  throw new Failure(
    `${folder} holds ${first}${more}, which no export is known to have written. ` +
      'Nothing was changed. Choose a new or empty folder.',
  );
}

async function readRecord(folder: string): Promise<string[] | undefined> {
  const text = await readFile(path.join(folder, RECORD), 'utf8').catch(() => '');
  const record = recordSchema.safeParse(parseJson(text));
  return record.success ? record.data.files : undefined;
}

function writeRecord(folder: string, names: readonly string[]): Promise<void> {
  const record = { version: RECORD_VERSION, files: [...new Set(names)].sort() };
  return writeFile(path.join(folder, RECORD), `${JSON.stringify(record, null, 2)}\n`);
}

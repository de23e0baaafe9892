// Everything stored, as one file.

import * as z from 'zod/mini';
import { fail, ok, type Result } from '../result';
import { type Format, parseJson, readVersioned, withVersion } from '../formats/format';
import { type Device, kindOf, KINDS, saveOf } from './kinds';

const BACKUP: Format<Record<string, unknown>> = {
  version: 1,
  schema: z.record(z.string(), z.unknown()),
};

const signature = z.object({ app: z.literal('wordhoard') });

export function formatBackup(device: Device): string {
  const versioned = [...device].flatMap(([name, value]) => {
    const kind = kindOf(name);
    return kind && !kind.isLocal ? [[name, withVersion(kind.format, value)] as const] : [];
  });
  return JSON.stringify({
    app: 'wordhoard',
    ...withVersion(BACKUP, Object.fromEntries(versioned)),
  });
}

export type Omission = 'drafts' | 'pupil' | 'unreadable';

/** What a player has stored that a backup leaves out. `names` has those that can't be read too. */
export function omissionsOf(device: Device, names: readonly string[]): Omission[] {
  const omitted: Record<Omission, boolean> = {
    drafts: device.has(KINDS.drafts.name),
    pupil: !!saveOf(device, KINDS.pupil)?.name,
    unreadable: names.some((name) => !device.has(name)),
  };
  return (Object.keys(omitted) as Omission[]).filter((omission) => omitted[omission]);
}

/** A file that was cut short is `foreign` too, since it is no longer JSON. */
export type BackupFault = 'foreign' | 'newer' | 'damaged';

/** All of the file or none of it. */
export function parseBackup(text: string): Result<Device, BackupFault> {
  const json = parseJson(text);
  if (!signature.safeParse(json).success) return fail('foreign');
  const backup = readVersioned(BACKUP, json);
  if (!backup.ok) return fail(backup.error === 'newer' ? 'newer' : 'damaged');
  const saves = new Map<string, unknown>();
  for (const [name, versioned] of Object.entries(backup.value)) {
    const kind = kindOf(name);
    if (!kind) return fail('newer');
    const opened = readVersioned(kind.format, versioned);
    if (!opened.ok) return fail(opened.error === 'newer' ? 'newer' : 'damaged');
    saves.set(name, opened.value);
  }
  return ok(saves);
}

// Everything stored, as one file.

import * as z from 'zod/mini';
import { fail, ok, type Result } from '../result';
import { type Format, parseJson, readVersioned, withVersion } from '../storage/format';
import { type Device, kindOf } from './kinds';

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

/** All of the file or none of it. */
export function parseBackup(text: string): Result<Device> {
  const json = parseJson(text);
  if (!signature.safeParse(json).success)
    return fail('This is not a Wordhoard export, or it was cut short.');
  const backup = readVersioned(BACKUP, json);
  if (!backup.ok) return fail(unreadable(backup.error === 'newer'));
  const saves = new Map<string, unknown>();
  for (const [name, versioned] of Object.entries(backup.value)) {
    const kind = kindOf(name);
    if (!kind) return fail(unreadable(true));
    const opened = readVersioned(kind.format, versioned);
    if (!opened.ok) return fail(unreadable(opened.error === 'newer'));
    saves.set(name, opened.value);
  }
  return ok(saves);
}

function unreadable(isNewer: boolean): string {
  return isNewer
    ? 'This export is from a newer Wordhoard. Update this site to open it.'
    : 'This export is damaged. Export it again from the other device.';
}

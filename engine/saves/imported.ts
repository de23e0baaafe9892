// What earlier imports brought. By this a second import tells what is new from what was changed
// here since. Each key is a save's name, or that with the id of a list or story in it.

import { type Changes, type Device, KINDS, saveOf } from './kinds';

const VERSIONS_KEPT = 20;

export function wasImported(device: Device, key: string, fingerprint: string): boolean {
  return !!saveOf(device, KINDS.imported)?.[key]?.includes(fingerprint);
}

export function keyIn(kind: { readonly name: string }, id: string): string {
  return `${kind.name} ${id}`;
}

/** Adds to the changes that these were imported. What they remove can be imported again. */
export function withImported(
  device: Device,
  changes: Changes,
  imported: readonly (readonly [key: string, fingerprint: string])[] = [],
): Changes {
  const notes = new Map(Object.entries(saveOf(device, KINDS.imported) ?? {}));
  for (const [key, fingerprint] of imported) {
    const known = notes.get(key) ?? [];
    notes.set(key, [...new Set([...known, fingerprint])].slice(-VERSIONS_KEPT));
  }
  if (notes.size === 0) return changes;
  const stored = keysOf(new Map([...device, ...changes]));
  const kept = [...notes].filter(([key]) => stored.has(key));
  return changes.set(KINDS.imported.name, kept.length > 0 ? Object.fromEntries(kept) : undefined);
}

function keysOf(device: Device): Set<string> {
  return new Set([
    ...[...device].flatMap(([name, value]) => (value === undefined ? [] : name)),
    ...(saveOf(device, KINDS.lists) ?? []).map(({ id }) => keyIn(KINDS.lists, id)),
    ...(saveOf(device, KINDS.stories) ?? []).map(({ id }) => keyIn(KINDS.stories, id)),
  ]);
}

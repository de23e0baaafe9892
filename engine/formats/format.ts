// Everything that Wordhoard stores is `{ version, data }`, so that a later release can open it and
// an earlier one knows to leave it alone.

import * as z from 'zod/mini';
import { fail, ok, type Result } from '../result';

export interface Format<T> {
  readonly version: number;
  readonly schema: z.ZodMiniType<T>;
  /** By the version that each starts from. A version with none fits the next as it is. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
}

export interface Versioned<T = unknown> {
  readonly version: number;
  readonly data: T;
}

export type Unreadable = 'corrupt' | 'newer';

const envelope = z.object({ version: z.number(), data: z.unknown() });

export function withVersion<T>({ version }: Format<T>, data: T): Versioned<T> {
  return { version, data };
}

export function readVersioned<T>(format: Format<T>, stored: unknown): Result<T, Unreadable> {
  const versioned = envelope.safeParse(stored).data;
  if (!versioned) return fail('corrupt');
  if (versioned.version > format.version) return fail('newer');
  const data = Object.entries(format.migrations ?? {})
    .filter(([from]) => Number(from) >= versioned.version)
    .reduce((old, [, migrate]) => migrate(old), versioned.data);
  const parsed = format.schema.safeParse(data);
  return parsed.success ? ok(parsed.data) : fail('corrupt');
}

/** Gives `undefined`, which no JSON text does, for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For something that has happened, and is to happen only once. */
export const FLAG_SAVE: Format<boolean> = { version: 1, schema: z.boolean() };

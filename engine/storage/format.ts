// Everything that Wordhoard stores is `{ version, data }`, so that a later release can open it and
// an earlier one knows to leave it alone.

import * as z from 'zod/mini';
import { fail, ok, type Result } from '../result';

export interface Format<T> {
  readonly version: number;
  readonly schema: z.ZodMiniType<T>;
}

export interface Sealed<T = unknown> {
  readonly version: number;
  readonly data: T;
}

export type Unreadable = 'corrupt' | 'newer';

const envelope = z.object({ version: z.number(), data: z.unknown() });

export function seal<T>({ version }: Format<T>, data: T): Sealed<T> {
  return { version, data };
}

export function unseal<T>(format: Format<T>, stored: unknown): Result<T, Unreadable> {
  const sealed = envelope.safeParse(stored);
  if (!sealed.success) return fail('corrupt');
  if (sealed.data.version > format.version) return fail('newer');
  const data = format.schema.safeParse(sealed.data.data);
  return data.success ? ok(data.data) : fail('corrupt');
}

/** Gives `undefined`, which no JSON text does, for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

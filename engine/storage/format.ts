// Everything that Wordhoard stores is `{ version, data }`, so that a later release can open it and
// an earlier one knows to leave it alone.

import * as v from 'valibot';
import { fail, ok, type Result } from '../result';

export interface Format<T> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

export interface Sealed<T = unknown> {
  readonly version: number;
  readonly data: T;
}

export type Unreadable = 'corrupt' | 'newer';

const envelope = v.object({ version: v.number(), data: v.unknown() });

export function seal<T>({ version }: Format<T>, data: T): Sealed<T> {
  return { version, data };
}

export function unseal<T>(format: Format<T>, stored: unknown): Result<T, Unreadable> {
  const sealed = v.safeParse(envelope, stored);
  if (!sealed.success) return fail('corrupt');
  if (sealed.output.version > format.version) return fail('newer');
  const data = v.safeParse(format.schema, sealed.output.data);
  return data.success ? ok(data.output) : fail('corrupt');
}

/** Gives `undefined`, which no JSON text does, for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

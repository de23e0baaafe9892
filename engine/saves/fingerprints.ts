// A browser notes what it has imported, and what has a backup, by fingerprints.

import * as z from 'zod/mini';
import type { Format } from '../formats/format';
import { seededRandom } from '../random';

export type Fingerprints = Readonly<Record<string, readonly string[]>>;

export const FINGERPRINTS_SAVE: Format<Fingerprints> = {
  version: 1,
  schema: z.record(z.string(), z.array(z.string())),
};

/** Of any JSON value, in up to seven characters. */
export function fingerprintOf(value: unknown): string {
  return (seededRandom(JSON.stringify(value))() * 2 ** 32).toString(36);
}

// A parameter arrives as text and is piped into the schema of its value, so `z.toJSONSchema`
// describes the value. Its message completes "NAME must be …".

import * as z from 'zod';
import { listed } from './phrases';

export function wholeNumber(
  error: string,
  max = Number.MAX_SAFE_INTEGER,
): z.ZodType<number, string> {
  return z
    .string()
    .transform((text) => (/^\d+$/.test(text.trim()) ? Number(text) : NaN))
    .pipe(z.int({ error }).min(1, { error }).max(max, { error }));
}

export function oneOf<const Name extends string>(names: readonly Name[]): z.ZodType<Name, string> {
  return z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(names, { error: listed(names, 'or') }));
}

export function someOf<const Name extends string>(
  names: readonly Name[],
): z.ZodType<Name[], string> {
  const error = `${listed(names, 'or')}, or several with commas between`;
  return z
    .string()
    .transform((text) => [...new Set(text.split(',').map((name) => name.trim().toLowerCase()))])
    .pipe(z.array(z.enum(names, { error })));
}

/** `tidy` gives the text as it is to be used, or nothing if it can't be. */
export function tidiedText(
  error: string,
  tidy: (text: string) => string | undefined,
): z.ZodType<string, string> {
  return z.string().transform(tidy).pipe(z.string({ error }));
}

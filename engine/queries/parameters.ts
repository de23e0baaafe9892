// A parameter arrives as text and is piped into the schema of its value, so `z.toJSONSchema`
// describes the value. Its message completes "NAME must be …".

import * as z from 'zod/mini';
import { listed } from '../phrases';

export type Parameter<Value> = z.ZodMiniType<Value, string>;

function piped<Read, Value extends Read>(
  read: (text: string) => Read,
  value: z.ZodMiniType<Value, Value>,
): Parameter<Value> {
  return z.pipe(z.pipe(z.string(), z.transform(read)), value as z.ZodMiniType<Value, never>);
}

const lowered = (text: string): string => text.trim().toLowerCase();

export function wholeNumber(
  error: string,
  { min = 1, max = Number.MAX_SAFE_INTEGER } = {},
): Parameter<number> {
  return piped(
    (text) => (/^\d+$/.test(text.trim()) ? Number(text) : NaN),
    z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error })),
  );
}

// These two word a message only when it is needed, since a first `listed` is slow.
export function oneOf<const Name extends string>(names: readonly Name[]): Parameter<Name> {
  return piped(lowered, z.enum(names, { error: () => listed(names, 'or') }));
}

export function someOf<const Name extends string>(names: readonly Name[]): Parameter<Name[]> {
  const error = (): string => `${listed(names, 'or')}, or several with commas between`;
  return piped(
    (text) => [...new Set(text.split(',').map(lowered))],
    z.array(z.enum(names, { error })),
  );
}

export function someTexts(error: string, most: number): Parameter<string[]> {
  return piped((text) => text.split(','), z.array(z.string()).check(z.maxLength(most, { error })));
}

/** `tidy` gives the text as it is to be used, or nothing if it can't be. */
export function tidiedText(
  error: string,
  tidy: (text: string) => string | undefined,
): Parameter<string> {
  return piped(tidy, z.string({ error }));
}

/** A parameter that may be left out, with what the OpenAPI document says of it. */
export function optional<Value>(
  parameter: Parameter<Value>,
  description: string,
  more: z.core.GlobalMeta = {},
): z.ZodMiniOptional<Parameter<Value>> {
  return z.optional(parameter).register(z.globalRegistry, { description, ...more });
}

// Options are read as the text that a URL would carry, so they get the API's checks and messages.

import { type Parameters, queryReader } from '@engine/queries/queries';
import type * as z from 'zod/mini';

/** A schema whose parameters are exactly these options, so that neither gains one alone. */
type SchemaFor<Options, Schema extends z.ZodMiniObject> = Schema & {
  readonly shape: Record<keyof Options, unknown> &
    Record<Exclude<keyof Schema['shape'], keyof Options>, never>;
};

export function optionsReader<Options extends object>() {
  return <Schema extends z.ZodMiniObject>(
    schema: SchemaFor<Options, Schema>,
  ): ((options?: Options) => z.output<Schema>) => {
    const read = queryReader<Schema>(schema);
    return (options) => read(options === undefined ? [] : parametersOf(options));
  };
}

function parametersOf(options: unknown): Parameters {
  if (typeof options !== 'object' || Array.isArray(options)) {
    throw new TypeError('Give the options as an object, such as { length: 5 }.');
  }
  return Object.entries(options ?? {}).map(([name, value]) => [name, textOf(value)]);
}

function textOf(value: unknown): string {
  // A comma in a phrase to exclude would part it in two, and is no part of its letters.
  if (Array.isArray(value)) return value.map((one) => textOf(one).replaceAll(',', ' ')).join();
  return `${(value ?? '') as string}`;
}

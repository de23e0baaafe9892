import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Device, kindOf } from '@engine/saves/kinds';
import type { Result } from '@engine/result';
import { readVersioned, type Versioned } from '@engine/formats/format';

/** The browser tests open the same files. */
export const FOLDER = path.join(__dirname, '../../../../e2e/fixtures/release-2');

export const PROFILES = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export const textOf = (file: string) => readFileSync(path.join(FOLDER, file), 'utf8');
export const fixture = (name: string) => JSON.parse(textOf(`${name}.json`));

export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

/** A profile's saves as they were written, by name. */
export function storedIn(profile: string): [string, Versioned][] {
  return Object.entries<string>(fixture(`${profile}/storage`)).map(([key, text]) => [
    key.replace('wordhoard:/:', ''),
    JSON.parse(text),
  ]);
}

/** A profile's saves as today's formats read them. */
export function deviceOf(profile: string): Device {
  return new Map(
    storedIn(profile).map(([name, stored]) => {
      const kind = kindOf(name);
      if (!kind) throw new Error(`No kind of save is named ${name}.`);
      return [name, valueOf(readVersioned(kind.format, stored))];
    }),
  );
}

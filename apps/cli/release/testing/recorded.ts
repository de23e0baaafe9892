import { readFileSync } from 'node:fs';
import path from 'node:path';

export const FIXTURES = path.join(__dirname, '../fixtures');

/** Stands for a built-in word's definition, which may be reworded. */
const ANY_DEFINITION = '{definition}';

export function recorded<Entry>(name: string): Entry[] {
  return JSON.parse(readFileSync(path.join(FIXTURES, `${name}.json`), 'utf8'), (_, value) =>
    value === ANY_DEFINITION ? expect.stringMatching(/\S/) : value,
  );
}

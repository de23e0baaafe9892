// What each game needs before it can be played, from the bundler's record of which file imports which.

import type { Metafile } from 'esbuild';

type Outputs = Metafile['outputs'];

export const GAMES = ['twogg', 'wordle', 'adventure'] as const;
export type GameName = (typeof GAMES)[number];

export const MAIN = 'apps/web/src/main.ts';

export function pageOf(name: GameName | 'home'): string {
  return `apps/web/src/app/${name}/${name}-page.ts`;
}

export function fileFor(outputs: Outputs, source: string): string {
  const file = Object.keys(outputs).find((name) => outputs[name]?.entryPoint === source);
  if (!file) throw new Error(`${source} has no chunk of its own. Load its route lazily.`);
  return file;
}

/** These files, and all that they import statically. */
export function withImports(
  entries: readonly string[],
  importsOf: (file: string) => readonly string[],
): Set<string> {
  const files = new Set(entries);
  // A set's iterator also visits what is added on the way.
  for (const file of files) for (const imported of importsOf(file)) files.add(imported);
  return files;
}

/** By the games that share it. Any other mix is small, and goes with `main`. */
const BUNDLE_NAMES: Partial<Record<string, string>> = {
  twogg: 'twogg',
  wordle: 'wordle',
  adventure: 'adventure',
  'twogg,wordle': 'guessing',
};

/** Names a bundle for each file that a game needs, by the games that need it. */
export function bundlesOf(outputs: Outputs): Map<string, string> {
  const importsOf = (file: string): string[] =>
    (outputs[file]?.imports ?? [])
      .filter(({ kind }) => kind !== 'dynamic-import')
      .map(({ path }) => path);
  const needs = GAMES.map((game) =>
    withImports([fileFor(outputs, MAIN), fileFor(outputs, pageOf(game))], importsOf),
  );
  const bundles = new Map<string, string>();
  for (const file of needs.flatMap((files) => [...files])) {
    const users = GAMES.filter((_, place) => needs[place]?.has(file));
    bundles.set(file, BUNDLE_NAMES[users.join()] ?? 'main');
  }
  return bundles;
}

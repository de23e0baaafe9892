// What a newcomer downloads before a game can be played, from the bundler's own record of which
// file imports which.

import { gzipSync } from 'node:zlib';
import { DATA_FILES, FIRST_STORY } from '@engine/site';
import type { Metafile } from 'esbuild';

type Outputs = Metafile['outputs'];

const BUDGET = { withApi: 130_000, withoutApi: 160_000 } as const;

/** Each game, with the data that it needs even where there is an API. */
const GAMES = { twogg: [], wordle: [], adventure: [DATA_FILES.story(FIRST_STORY)] } as const;

/** In gzipped bytes. */
export interface Visit {
  readonly game: string;
  readonly withApi: number;
  readonly withoutApi: number;
}

export function firstVisits(outputs: Outputs, read: (file: string) => Buffer): Visit[] {
  const sizeOf = (file: string): number => gzipSync(read(file)).length;
  const html = read('index.html').toString();
  const shell = Object.keys(outputs).filter((file) => html.includes(`"${file}"`));
  if (shell.length === 0) throw new Error('index.html names no file of the bundle.');

  return Object.entries(GAMES).map(([game, data]) => {
    const code = withStaticImports(outputs, [...shell, chunkOf(outputs, game)]);
    const withApi = ['index.html', ...code, ...data].reduce((sum, file) => sum + sizeOf(file), 0);
    return { game, withApi, withoutApi: withApi + sizeOf(DATA_FILES.answers) };
  });
}

export function isWithinBudget({ withApi, withoutApi }: Visit): boolean {
  return withApi <= BUDGET.withApi && withoutApi <= BUDGET.withoutApi;
}

export function describeVisit({ game, withApi, withoutApi }: Visit): string {
  const share = (bytes: number, budget: number): string =>
    `${(bytes / 1000).toFixed(1).padStart(5)} of ${budget / 1000} kB`;
  const offline = `${share(withoutApi, BUDGET.withoutApi)} with no API`;
  return `${game.padEnd(10)} ${share(withApi, BUDGET.withApi)}, ${offline}`;
}

function chunkOf(outputs: Outputs, game: string): string {
  const page = `apps/web/src/app/${game}/${game}-page.ts`;
  const chunk = Object.keys(outputs).find((file) => outputs[file]?.entryPoint === page);
  if (!chunk) throw new Error(`${page} has no chunk of its own. Load its route lazily.`);
  return chunk;
}

function withStaticImports(outputs: Outputs, entries: readonly string[]): Set<string> {
  const files = new Set(entries);
  // A set's iterator also visits what is added on the way.
  for (const file of files) {
    for (const { path, kind } of outputs[file]?.imports ?? []) {
      if (kind !== 'dynamic-import' && path in outputs) files.add(path);
    }
  }
  return files;
}

// Angular makes a chunk for every set of importers, which comes to some forty requests for one
// game. On a phone every six cost a round trip, so they are joined.

import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { type GetModuleInfo, rollup } from 'rollup';
import { minify } from 'terser';

/** Each holds these chunks of Angular's and all that they import. What two share goes to `main`. */
const BUNDLES = {
  main: ['main', 'home-page'],
  guessing: ['twogg-page', 'wordle-page'],
  adventure: ['adventure-page'],
};

/** The new files' names. */
export type Bundles = Record<keyof typeof BUNDLES, string>;

/** Replaces Angular's chunks in the folder. The workers' files stay as they are. */
export async function joinChunks(folder: string): Promise<Bundles> {
  const files = await readdir(folder);
  const pathOf = (chunk: string): string => path.resolve(folder, fileOf(chunk, files));
  const build = await rollup({ input: { main: pathOf('main') }, preserveEntrySignatures: false });
  const { output } = await build.write({
    dir: folder,
    manualChunks(file, { getModuleInfo }) {
      const [user, ...others] = Object.entries(BUNDLES).filter(([, chunks]) =>
        withImports(chunks.map(pathOf), getModuleInfo).has(file),
      );
      return others.length > 0 ? 'main' : user?.[0];
    },
    entryFileNames: '[name]-[hash].js',
    chunkFileNames: ({ name }) => `${name.replace(/-\w{8}$/, '')}-[hash].js`,
    hashCharacters: 'hex',
    hoistTransitiveImports: false,
    plugins: [{ name: 'minify', renderChunk: shrink }],
  });
  for (const file of build.watchFiles) await rm(file);
  const written = output.map(({ fileName }) => fileName);
  return {
    main: fileOf('main', written),
    guessing: fileOf('guessing', written),
    adventure: fileOf('adventure', written),
  };
}

function withImports(entries: readonly string[], infoOf: GetModuleInfo): Set<string> {
  const files = new Set(entries);
  // A set's iterator also visits what is added on the way.
  for (const file of files) infoOf(file)?.importedIds.forEach((imported) => files.add(imported));
  return files;
}

function fileOf(chunk: string, files: readonly string[]): string {
  const file = files.find((name) => new RegExp(`^${chunk}-\\w{8}\\.js$`).test(name));
  if (!file) throw new Error(`There is no chunk named ${chunk}. Is its route still lazy?`);
  return file;
}

/** Terser's output is 5% smaller than esbuild's, once compressed. */
async function shrink(source: string): Promise<string> {
  const { code = source } = await minify(source, { module: true, ecma: 2020, compress: { passes: 2 } });
  return code;
}

// Angular makes a chunk for every set of importers, which comes to some thirty requests for one
// game. On a phone each costs a round trip, so they are joined into two or three.

import { readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Metafile } from 'esbuild';
import { type OutputChunk, type RenderedChunk, rollup } from 'rollup';
import { minify } from 'terser';
import { bundlesOf, fileFor, type GameName, MAIN, pageOf, withImports } from './first-needs';

export interface Scripts {
  /** Each new file's text, by its name. */
  readonly files: ReadonlyMap<string, string>;
  readonly main: string;
  /** The files that a page needs beyond `main`. */
  readonly neededBy: (page: GameName | 'home') => string[];
}

/** Has V8 compile a bundle on another thread as it downloads, not call by call on the main one. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';
const ANGULAR_CHUNK = /^(main|chunk)-\w+\.js$/;

/** Replaces Angular's chunks in the folder. The workers' files stay as they are. */
export async function regroupScripts(folder: string, { outputs }: Metafile): Promise<Scripts> {
  const bundles = bundlesOf(outputs);
  const bundle = await rollup({
    input: { main: path.resolve(folder, fileFor(outputs, MAIN)) },
    preserveEntrySignatures: false,
    treeshake: false,
  });
  const { output } = await bundle.generate({
    entryFileNames: '[name]-[hash].js',
    chunkFileNames: ({ name }) => `${name.split('-')[0]}-[hash].js`,
    hashCharacters: 'hex',
    hoistTransitiveImports: false,
    manualChunks: (id) => bundles.get(path.basename(id)),
    plugins: [{ name: 'minify', renderChunk: shrink }],
  });
  const chunks = output.filter((file): file is OutputChunk => file.type === 'chunk');

  for (const name of await readdir(folder))
    if (ANGULAR_CHUNK.test(name)) await rm(path.join(folder, name));
  for (const { fileName, code } of chunks) await writeFile(path.join(folder, fileName), code);

  const holderOf = (source: string): string => {
    const id = path.resolve(folder, fileFor(outputs, source));
    return chunks.find(({ moduleIds }) => moduleIds.includes(id))?.fileName ?? '';
  };
  const importsOf = (file: string): string[] =>
    chunks.find(({ fileName }) => fileName === file)?.imports ?? [];
  const main = holderOf(MAIN);
  return {
    files: new Map(chunks.map(({ fileName, code }) => [fileName, code])),
    main,
    neededBy: (page) =>
      [...withImports([holderOf(pageOf(page))], importsOf)].filter((file) => file !== main),
  };
}

/** Terser's output is 5% smaller than esbuild's, once compressed. */
async function shrink(source: string, { name }: RenderedChunk): Promise<string> {
  const { code = source } = await minify(source, {
    module: true,
    ecma: 2020,
    compress: { passes: 2 },
  });
  return name.startsWith('chunk-') ? code : COMPILE_EAGERLY + code;
}

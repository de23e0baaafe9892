// Angular makes a chunk for every set of importers, which comes to some forty requests for one
// game. On a phone every six cost a round trip, so they are joined by the pages that need them.

import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { GAME_IDS } from '@engine/guessing/registry/games';
import { type GetModuleInfo, type Plugin, type RenderedChunk, rollup } from 'rollup';
import { minify } from 'terser';
import { WITH_LATER_TEXTS } from '../../apps/web/src/app/core/language/page-languages';
import { messagesIn } from '../translations/files';

const GAMES = [...GAME_IDS, 'adventure'];
/** The pages that a visit most often opens on. */
const PAGES = ['home', ...GAMES];
/** Has V8 compile a bundle on another thread as it downloads, not call by call on the main one. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

export interface JoinedSite {
  readonly main: string;
  /** What each of those pages needs beyond `main`. */
  readonly byPage: Readonly<Record<string, readonly string[]>>;
  /** The ids of the messages in those pages' code. Other code waits for the rest as it loads. */
  readonly firstMessages: ReadonlySet<string>;
}

/** Replaces Angular's chunks in the folder. The workers' files stay as they are. */
export async function joinChunks(folder: string): Promise<JoinedSite> {
  const files = await readdir(folder);
  const pathOf = (chunk: string): string => path.resolve(folder, fileOf(chunk, files));
  // The polyfills define `$localize`, so they run first.
  const entry = await readFile(pathOf('main'), 'utf8');
  await writeFile(pathOf('main'), `import './${fileOf('polyfills', files)}';${entry}`);
  const firstMessages = new Set<string>();
  const firstChunks = ['main', ...PAGES.map((page) => `${page}-page`)].map(pathOf);
  const build = await rollup({
    input: { main: pathOf('main') },
    preserveEntrySignatures: false,
    plugins: [waitForTexts(folder, firstChunks, firstMessages)],
  });
  const { output } = await build.write({
    dir: folder,
    manualChunks(file, { getModuleInfo }) {
      const needs = (chunk: string): boolean =>
        withImports([pathOf(chunk)], getModuleInfo).has(file);
      return needs('main') ? 'main' : bundleFor(PAGES.filter((page) => needs(`${page}-page`)));
    },
    entryFileNames: '[name]-[hash].js',
    chunkFileNames: ({ name }) => `${name.replace(/-\w{8}$/, '')}-[hash].js`,
    hashCharacters: 'hex',
    hoistTransitiveImports: false,
    plugins: [{ name: 'minify', renderChunk: shrink }],
  });
  for (const file of build.watchFiles) await rm(file);
  const written = output.map(({ fileName }) => fileName);
  const byPage = Object.fromEntries(PAGES.map((page) => [page, bundlesOf(page, written)]));
  return { main: fileOf('main', written), byPage, firstMessages };
}

/** Fills `first` with the first chunks' messages, and has code with any other wait for its texts. */
function waitForTexts(folder: string, firstChunks: readonly string[], first: Set<string>): Plugin {
  const byChunk = new Map<string, string[]>();
  const messagesOf = (chunks: readonly string[], infoOf: GetModuleInfo): string[] =>
    [...withImports(chunks, infoOf)].flatMap((chunk) => byChunk.get(chunk) ?? []);
  return {
    name: 'wait-for-texts',
    moduleParsed({ id }) {
      byChunk.set(id, [...messagesIn(folder, [path.basename(id)]).keys()]);
    },
    buildEnd() {
      for (const id of messagesOf(firstChunks, this.getModuleInfo)) first.add(id);
    },
    renderDynamicImport({ targetModuleId }) {
      const needed = messagesOf(targetModuleId ? [targetModuleId] : [], this.getModuleInfo);
      if (needed.every((id) => first.has(id))) return null;
      return { left: `globalThis.${WITH_LATER_TEXTS}(import(`, right: '))' };
    },
  };
}

/** Small bundles are folded into larger ones, so that no page needs more than five. */
function bundleFor(pages: readonly string[]): string | null {
  const withRules = pages.includes('home') && GAME_IDS.some((game) => pages.includes(game));
  const sharing = PAGES.filter(
    (page) => pages.includes(page) || (withRules && page !== 'adventure'),
  );
  if (GAMES.every((game) => sharing.includes(game))) return 'main';
  return sharing.join('.') || null;
}

function withImports(files: readonly string[], infoOf: GetModuleInfo): Set<string> {
  const needed = new Set(files);
  // A set's iterator also visits what is added on the way.
  for (const one of needed) infoOf(one)?.importedIds.forEach((id) => needed.add(id));
  return needed;
}

/** A bundle is named after its pages, as in `twogg.wordle-1a2b3c4d.js`. */
function bundlesOf(page: string, files: readonly string[]): string[] {
  return files.filter((name) =>
    name
      .replace(/-[^-]*$/, '')
      .split('.')
      .includes(page),
  );
}

function fileOf(chunk: string, files: readonly string[]): string {
  const file = files.find((name) => new RegExp(`^${chunk}-\\w{8}\\.js$`).test(name));
  if (!file) throw new Error(`There is no chunk named ${chunk}. Is its route still lazy?`);
  return file;
}

/** Terser's output is 5% smaller than esbuild's, once compressed. */
async function shrink(source: string, { name }: RenderedChunk): Promise<string> {
  const minified = await minify(source, { module: true, ecma: 2020, compress: { passes: 2 } });
  const isNeededFirst = name.split('.').some((page) => page === 'main' || GAMES.includes(page));
  return (isNeededFirst ? COMPILE_EAGERLY : '') + (minified.code ?? source);
}

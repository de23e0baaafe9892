// Angular makes a chunk for every set of importers, which comes to some forty requests for one
// game. On a phone every six cost a round trip, so they are joined by the games that need them.

import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { GAME_IDS } from '@engine/guessing/registry/games';
import { TRANSLATE_REST } from '@engine/site';
import { type GetModuleInfo, type Plugin, type RenderChunkHook, rollup } from 'rollup';
import { minify } from 'terser';

const GAMES = [...GAME_IDS, 'adventure'];
const FIRST_PAGES = ['main', 'home-page', ...GAMES.map((game) => `${game}-page`)];
/** Has V8 compile a bundle on another thread as it downloads, not call by call on the main one. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/** What each game's page needs beyond `main`. */
export type FilesByGame = Record<string, string[]>;

export interface JoinedSite {
  readonly main: string;
  readonly byGame: FilesByGame;
  /** The scripts of the home page and of a first move in any game. */
  readonly first: readonly string[];
}

/** Replaces Angular's chunks in the folder. The workers' files stay as they are. */
export async function joinChunks(folder: string): Promise<JoinedSite> {
  const files = await readdir(folder);
  const pathOf = (chunk: string): string => path.resolve(folder, fileOf(chunk, files));
  // The polyfills define `$localize`, so they run first.
  const entry = await readFile(pathOf('main'), 'utf8');
  await writeFile(pathOf('main'), `import './${fileOf('polyfills', files)}';${entry}`);
  const build = await rollup({ input: { main: pathOf('main') }, preserveEntrySignatures: false });
  const { output } = await build.write({
    dir: folder,
    manualChunks(file, { getModuleInfo }) {
      const needs = (chunk: string): boolean =>
        withImports([pathOf(chunk)], getModuleInfo).has(file);
      return needs('main')
        ? 'main'
        : GAMES.filter((game) => needs(`${game}-page`)).join('.') || null;
    },
    entryFileNames: '[name]-[hash].js',
    chunkFileNames: ({ name }) => `${name.replace(/-\w{8}$/, '')}-[hash].js`,
    hashCharacters: 'hex',
    hoistTransitiveImports: false,
    plugins: [awaitTranslations(FIRST_PAGES.map(pathOf)), { name: 'minify', renderChunk: shrink }],
  });
  for (const file of build.watchFiles) await rm(file);
  const written = output.map(({ fileName }) => fileName);
  const chunks = new Map(
    output.flatMap((one) => (one.type === 'chunk' ? [[one.fileName, one]] : [])),
  );
  const pages = FIRST_PAGES.map(pathOf);
  const first = new Set(
    [...chunks].flatMap(([file, { moduleIds }]) =>
      moduleIds.some((id) => pages.includes(id)) ? file : [],
    ),
  );
  for (const file of first) chunks.get(file)?.imports.forEach((other) => first.add(other));
  return { main: fileOf('main', written), byGame: byGame(written), first: [...first] };
}

function withImports(files: readonly string[], infoOf: GetModuleInfo): Set<string> {
  const needed = new Set(files);
  // A set's iterator also visits what is added on the way.
  for (const one of needed) infoOf(one)?.importedIds.forEach((id) => needed.add(id));
  return needed;
}

/** Code with messages beyond those of the first pages loads once the rest of the translation has. */
function awaitTranslations(firstPages: readonly string[]): Plugin {
  return {
    name: 'await-translations',
    renderDynamicImport({ targetModuleId }) {
      const first = withImports(firstPages, this.getModuleInfo);
      const hasMessages = [...withImports([targetModuleId ?? ''], this.getModuleInfo)].some(
        (file) => !first.has(file) && this.getModuleInfo(file)?.code?.includes('$localize`'),
      );
      return hasMessages
        ? { left: `Promise.resolve(self.${TRANSLATE_REST}?.()).then(()=>import(`, right: '))' }
        : null;
    },
  };
}

/** A bundle is named after its games, as in `twogg.wordle-1a2b3c4d.js`. */
function byGame(files: readonly string[]): FilesByGame {
  const filesOf = (game: string): string[] =>
    files.filter((name) =>
      name
        .replace(/-[^-]*$/, '')
        .split('.')
        .includes(game),
    );
  return Object.fromEntries(GAMES.map((game) => [game, filesOf(game)]));
}

function fileOf(chunk: string, files: readonly string[]): string {
  const file = files.find((name) => new RegExp(`^${chunk}-\\w{8}\\.js$`).test(name));
  if (!file) throw new Error(`There is no chunk named ${chunk}. Is its route still lazy?`);
  return file;
}

/** Terser's output is 5% smaller than esbuild's, once compressed. */
async function shrink(
  ...[source, { name, isEntry }, , { chunks }]: Parameters<RenderChunkHook>
): Promise<string> {
  const { code = source } = await minify(source, {
    module: true,
    ecma: 2020,
    compress: { passes: 2 },
  });
  if (!isEntry)
    return GAMES.includes(name.split('.')[0] ?? '') ? `${COMPILE_EAGERLY}${code}` : code;
  // The address's game downloads while Angular starts, and not once the router asks for it.
  const files = `${JSON.stringify(byGame(Object.keys(chunks)))}[location.hash.split("/")[1]]??[]`;
  const link = 'Object.assign(document.createElement("link"),{rel:"modulepreload",href})';
  return `${COMPILE_EAGERLY}for(const href of ${files})document.head.append(${link});${code}`;
}

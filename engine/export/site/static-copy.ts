// A site's lib/ folder, for other programs: the library's modules, and each list as the API gives it.

import * as z from 'zod/mini';
import { parseJson } from '../../formats/format';
import { listModule } from '../../queries/list-module';
import { listReply } from '../../queries/replies';
import type { WordList } from '../../words/word';
import type { OfferedList } from './content';
import { sha1 } from './offline-manifest';

export const LIB = 'lib/';

/** The built-in files with their hashes. The offline manifest must not name them, so this does. */
export const LIB_INDEX = `${LIB}parts/index.json`;
const indexSchema = z.record(z.string(), z.string());

/** Marks a built-in file that has made way for a given list. */
const MOVED = '.built-in';

/** A file system would refuse these, and a host hides a name that starts with a dot. */
const UNSAFE_IN_NAME = /^\.|[<>:"/\\|?*\p{Cc}]/gu;

/** By their paths in the site. Each is made only when it is asked for. */
export type LazyFiles<Content = string> = ReadonlyMap<string, () => Content>;

/** `library` has the built library's files, by their paths in its own folder. */
export function builtInCopy(library: LazyFiles, banks: readonly OfferedList[]): LazyFiles {
  return new Map([
    ...[...library]
      .filter(([name]) => !name.startsWith('types/'))
      .map(([name, text]) => [LIB + name, text] as const),
    ...banks.map((bank) => jsonFile(bank.id, () => ({ ...bank, words: bank.words() }))),
  ]);
}

/** As in the API, a given list takes the place of a built-in one with its id. */
export function staticCopy<Content extends Uint8Array | string>(
  builtIn: LazyFiles<Content>,
  lists: readonly WordList[],
): LazyFiles<Content | string> {
  const json = lists.map((list) => jsonFile(list.id, () => list));
  // Plain `ng build` makes no library, so a list's module would have nothing to import.
  if (builtIn.size === 0) return new Map(json);

  const modules = lists.map((list) => [pathOf(list.id, 'js'), () => listModule(list)] as const);
  const given = new Map([...json, ...modules]);
  const kept = Array.from(
    builtIn,
    ([name, content]) =>
      [given.has(name) ? name.replace(/\.\w+$/, `${MOVED}$&`) : name, content] as const,
  );
  const index = (): string =>
    JSON.stringify(
      Object.fromEntries(kept.map(([name, content]) => [name, sha1(content())]).sort()),
    );
  return new Map<string, () => Content | string>([...kept, [LIB_INDEX, index], ...given]);
}

/** The hashes by path. A host with no such folder may answer with any page, which gives none. */
export function readLibIndex(text: string): Record<string, string> {
  return indexSchema.safeParse(parseJson(text)).data ?? {};
}

/** Where a built-in file lies when no given list has its place. */
export function usualPathOf(name: string): string {
  return name.replace(`${MOVED}.`, '.');
}

function jsonFile(id: string, list: () => WordList): readonly [string, () => string] {
  return [pathOf(id, 'json'), () => JSON.stringify(listReply(list()))];
}

/** People type these addresses, so the id is kept wherever it can be. */
function pathOf(id: string, ending: string): string {
  const name = id.replace(UNSAFE_IN_NAME, (sign) => `_${sign.charCodeAt(0).toString(16)}_`);
  return `${LIB}${name}.${ending}`;
}

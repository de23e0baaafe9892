import path from 'node:path';
import { parseBank } from '@engine/words/bank';
import { BUILT_IN_LIST, type WordList } from '@engine/words/word';
import type { Context } from '../terminal/context';
import { Failure } from '../terminal/failure';
import { idFrom, refuseClashes } from './ids';
import { readOwnList } from './own-list';
import { labelOf, stemOf } from './source';
import { MEGABYTE, readTextFile } from './text-file';

const MAX_BANK_BYTES = 20 * MEGABYTE;
const SKIPPED_SHOWN = 5;

/** The given lists, each reported on stderr, and then the built-in one. */
export async function readLists(sources: readonly string[], context: Context): Promise<WordList[]> {
  refuseClashes(
    [{ id: BUILT_IN_LIST.id, label: 'the built-in list' }],
    sources.map((source) => ({ id: idOf(source), label: labelOf(source) })),
  );
  const lists: WordList[] = [];
  for (const source of sources) lists.push(await readGivenList(source, context));
  return [...lists, await readBuiltInList(context.packageFolder)];
}

/** The list that `--wordlist` names, or without it the built-in one. */
export function readChosenList(source: string | undefined, context: Context): Promise<WordList> {
  return source === undefined
    ? readBuiltInList(context.packageFolder)
    : readGivenList(source, context);
}

async function readGivenList(source: string, context: Context): Promise<WordList> {
  const { words } = await readOwnList(source, context, SKIPPED_SHOWN);
  return { id: idOf(source), name: nameOf(source), words };
}

export async function readBuiltInList(packageFolder: string): Promise<WordList> {
  const file = path.join(packageFolder, 'wordlists', 'answers.tsv');
  const words = parseBank(await readTextFile(file, MAX_BANK_BYTES));
  if (!words.ok) throw new Failure(`${file}: ${words.error}`);
  return { ...BUILT_IN_LIST, words: words.value };
}

function idOf(source: string): string {
  return idFrom(stemOf(source));
}

/** `year-4_science.csv` gives `Year 4 science`. */
function nameOf(source: string): string {
  const name = stemOf(source)
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return name.replace(/^./u, (first) => first.toUpperCase()) || idOf(source);
}

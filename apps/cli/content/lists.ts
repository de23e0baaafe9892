import path from 'node:path';
import { parseBank } from '@engine/words/bank';
import { BUILT_IN_LIST, type WordList } from '@engine/words/word';
import { Failure } from '../failure';
import { MEGABYTE, readTextFile } from './text-file';

const MAX_BANK_BYTES = 20 * MEGABYTE;

export async function readBuiltInList(packageFolder: string): Promise<WordList> {
  const file = path.join(packageFolder, 'wordlists', 'answers.tsv');
  const words = parseBank(await readTextFile(file, MAX_BANK_BYTES));
  if (!words.ok) throw new Failure(`${file}: ${words.error}`);
  return { ...BUILT_IN_LIST, words: words.value };
}

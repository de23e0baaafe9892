import { readFileSync } from 'node:fs';
import { BANK_FILES } from '@engine/site';
import { meaningOf, parseDictionary } from '@engine/words/dictionary';

/**
 * What a built-in word means, from the bank's own file. The saved round is no source for it: a word
 * that the page picked is saved first, and its definition is added when that has been downloaded.
 */
export function definitionOf(word: string, bank = 'english'): string {
  const file = `wordlists/${BANK_FILES.definitions(bank, word)}`;
  return meaningOf(word, parseDictionary(readFileSync(file, 'utf8')))!.definition;
}

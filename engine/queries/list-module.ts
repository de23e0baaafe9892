// The text of the module that a program imports for a list. Its code and its bank lie in parts/.

import { type Bank, bankIn } from '../words/bank';
import type { WordList } from '../words/word';

/** Relative to a list's module. */
export const LIBRARY_PARTS = {
  code: 'parts/library.js',
  bank: (bank: string): string => `parts/${bank}.js`,
  dictionary: (bank: string): string => `parts/${bank}-dictionary.js`,
} as const;

export function bankModule(bank: Bank): string {
  return moduleText(bank, 'builtInLibrary', 'bank');
}

/** For a user's list, which accepts the guesses of the bank in its language, if there is one. */
export function listModule({ id, name, language, words }: WordList): string {
  const bank = bankIn(language);
  const list = JSON.stringify({ id, name, language, words });
  return moduleText(bank, 'ownLibrary', bank ? `${list}, bank` : list);
}

function moduleText(bank: Bank | undefined, maker: string, given: string): string {
  return [
    `import { ${maker} } from './${LIBRARY_PARTS.code}';`,
    ...(bank ? [`import bank from './${LIBRARY_PARTS.bank(bank.id)}';`] : []),
    '',
    `export const { lookUp, randomWord, randomWords, search } = ${maker}(${given});`,
    '',
  ].join('\n');
}

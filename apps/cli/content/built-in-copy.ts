import path from 'node:path';
import { builtInCopy, type LazyFiles } from '@engine/export/site/static-copy';
import { textFilesIn } from '@server/api/text-files';
import { offeredBanks } from './banks';

/** What every site's lib/ holds. It has no files until the library is built. */
export function readBuiltInCopy(packageFolder: string): LazyFiles {
  const library = textFilesIn(path.join(packageFolder, 'dist', 'library'));
  return library.size === 0 ? library : builtInCopy(library, offeredBanks(packageFolder));
}

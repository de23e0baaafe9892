// What a newcomer downloads before a page can be used: to preload it, and to limit its size.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import { filterOf } from '@engine/guessing/settings';
import { DATA_FILES, FIRST_STORY } from '@engine/site';
import { type Bank, BANKS } from '@engine/words/bank';
import { PAGE_LANGUAGES } from '../../apps/web/src/app/core/language/page-languages';
import type { JoinedSite } from './join-chunks';
import type { FirstData, FirstVisits } from './preload-data';

/** In gzipped kB, for any page in any language, with or without the API. */
export const SIZE_LIMIT = 220;

/** `files` are the names in the site's folder. */
export function firstVisits(byPage: JoinedSite['byPage'], files: readonly string[]): FirstVisits {
  const pages = Object.entries(byPage).map(([page, scripts]) => {
    const firstData = BANKS.map((bank) => [bank.language, firstDataOf(page, bank)] as const);
    return [page, { scripts, firstData: Object.fromEntries(firstData) }] as const;
  });
  const translations = Object.entries(PAGE_LANGUAGES).map(([tag, { localeData }]) => {
    // Angular's plural rules, and the keys of the language's words.
    const scripts = files.filter((file) => new RegExp(`^(${tag}|alphabet)-\\w+\\.js$`).test(file));
    return [tag, localeData ? [DATA_FILES.translations(tag), ...scripts] : []] as const;
  });
  return { pages: Object.fromEntries(pages), translations: Object.fromEntries(translations) };
}

function firstDataOf(page: string, { id, list }: Bank): FirstData | undefined {
  if (page === 'adventure')
    return { path: `adventures/${FIRST_STORY}`, file: DATA_FILES.story(FIRST_STORY) };
  const rules = Object.values(GUESSING_GAMES).find((game) => game.id === page);
  if (!rules) return undefined;
  const query = Object.entries({ list: id, ...filterOf(rules, {}, list) })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${String(value)}`);
  return { path: `word?${query.join('&')}`, file: DATA_FILES.answers(id), isWord: true };
}

/** Prints the size of each first visit to a site with no API, which is the larger. */
export function holdToLimit(
  site: string,
  main: string,
  { pages, translations }: FirstVisits,
): void {
  const sizeOf = (file: string): number =>
    gzipSync(readFileSync(path.join(site, file))).length / 1000;
  for (const [page, { scripts = [], firstData = {} }] of Object.entries(pages)) {
    const sizes = Object.entries(translations).map(([language, texts]) => {
      const files = ['index.html', main, ...scripts, ...texts, firstData[language]?.file ?? []];
      return { language, size: files.flat().reduce((sum, file) => sum + sizeOf(file), 0) };
    });
    const shown = sizes.map(({ language, size }) => `${size.toFixed(1)} in ${language}`);
    console.log(`${page}, gzipped kB: ${shown.join(', ')}`);
    const over = sizes.find(({ size }) => size > SIZE_LIMIT);
    if (over) throw new Error(`${page} in ${over.language} is past the limit of ${SIZE_LIMIT} kB.`);
  }
}

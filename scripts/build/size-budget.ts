// What a newcomer downloads before a game can be played.

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { DATA_FILES, FIRST_STORY } from '@engine/site';
import { BANKS } from '@engine/words/bank';
import { PAGE_LANGUAGES } from '../../apps/web/src/app/core/language/page-languages';
import type { FilesByGame } from './join-chunks';

/** In gzipped kB. */
const BUDGET = { withApi: 160, withoutApi: 190 };
/**
 * The visits that miss the budget, and by how many kB, so that none can grow further. Angular's
 * translation runtime weighs on each and can't be split off. Lower these, and never raise them.
 */
const KNOWN_EXCESS: Record<string, { english?: number; translated?: number }> = {
  twogg: { translated: 4 },
  wordle: { english: 10, translated: 18 },
  adventure: { english: 1, translated: 10 },
};

/** Prints the size of each first visit, and throws if one is too large. */
export function holdToBudget(site: string, main: string, byGame: FilesByGame): void {
  const sizeOf = (...files: string[]): number =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(site, file))).length, 0) /
    1000;
  const built = readdirSync(site);
  for (const [game, scripts] of Object.entries(byGame)) {
    for (const { id, language } of BANKS.filter((bank) => bank.language in PAGE_LANGUAGES)) {
      const story = game === 'adventure' ? [DATA_FILES.story(FIRST_STORY)] : [];
      const localeData = built.filter((file) => new RegExp(`^${language}-.*js$`).test(file));
      const translation =
        localeData.length > 0 ? [DATA_FILES.translations(language), ...localeData] : [];
      const withApi = sizeOf('index.html', main, ...scripts, ...story, ...translation);
      // The first story has no word lock, so it needs no words.
      const withoutApi = withApi + (story.length > 0 ? 0 : sizeOf(DATA_FILES.answers(id)));
      const excess = Math.max(withApi - BUDGET.withApi, withoutApi - BUDGET.withoutApi);
      const remark = excess > 0 ? ` (${excess.toFixed(1)} past the budget)` : '';
      console.log(
        `${game} in ${language}: ${withApi.toFixed(1)} kB gzipped, or ${withoutApi.toFixed(1)} with no API${remark}`,
      );
      const known = KNOWN_EXCESS[game]?.[translation.length > 0 ? 'translated' : 'english'] ?? 0;
      if (excess > known) {
        throw new Error(
          `${game} is past the size budget of ${Object.values(BUDGET).join(' and ')} kB in ${language}, by more than its known ${known} kB.`,
        );
      }
    }
  }
}

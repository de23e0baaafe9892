// What a newcomer downloads before a game can be played.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { DATA_FILES, FIRST_STORY } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import type { FilesByGame } from './join-chunks';

/** In gzipped kB. */
const BUDGET = { withApi: 160, withoutApi: 190 };

/** Prints the size of each first visit, and throws if one is past the budget. */
export function holdToBudget(site: string, main: string, byGame: FilesByGame): void {
  const sizeOf = (file: string): number =>
    gzipSync(readFileSync(path.join(site, file))).length / 1000;
  for (const [game, scripts] of Object.entries(byGame)) {
    const story = game === 'adventure' ? [DATA_FILES.story(FIRST_STORY)] : [];
    const withApi = ['index.html', main, ...scripts, ...story].reduce(
      (sum, file) => sum + sizeOf(file),
      0,
    );
    // The first story has no word lock, so it needs no words.
    const withoutApi =
      withApi + (story.length > 0 ? 0 : sizeOf(DATA_FILES.answers(DEFAULT_BANK.id)));
    console.log(
      `${game}: ${withApi.toFixed(1)} kB gzipped, or ${withoutApi.toFixed(1)} with no API`,
    );
    if (withApi > BUDGET.withApi || withoutApi > BUDGET.withoutApi) {
      throw new Error(
        `${game} is past the size budget of ${Object.values(BUDGET).join(' and ')} kB.`,
      );
    }
  }
}

// What a newcomer downloads before a game can be played.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { DATA_FILES, FIRST_STORY } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import type { Bundles } from './join-chunks';

/** In gzipped kB. */
const BUDGET = { withApi: 160, withoutApi: 190 };

/** Prints the size of each first visit, and throws if one is past the budget. */
export function holdToBudget(site: string, { main, guessing, adventure }: Bundles): void {
  const sizeOf = (files: readonly string[]): number =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(site, file))).length, 0) /
    1000;
  const visits = {
    'A guessing game': ['index.html', main, guessing],
    'The adventure': ['index.html', main, adventure, DATA_FILES.story(FIRST_STORY)],
  };
  for (const [name, files] of Object.entries(visits)) {
    const withApi = sizeOf(files);
    const withoutApi = withApi + sizeOf([DATA_FILES.answers(DEFAULT_BANK.id)]);
    console.log(
      `${name} starts from ${withApi.toFixed(1)} kB gzipped, or ${withoutApi.toFixed(1)} with no API.`,
    );
    if (withApi > BUDGET.withApi || withoutApi > BUDGET.withoutApi) {
      throw new Error(
        `${name} is past the size budget of ${BUDGET.withApi} kB, or ${BUDGET.withoutApi} with no API.`,
      );
    }
  }
}

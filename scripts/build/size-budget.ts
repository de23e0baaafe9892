// What a newcomer downloads before a game can be played.

import { gzipSync } from 'node:zlib';
import { DATA_FILES, FIRST_STORY } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import type { GameName } from './first-needs';

const BUDGET = { withApi: 160_000, withoutApi: 190_000 } as const;

/** In gzipped bytes. */
export interface Visit {
  readonly game: GameName;
  readonly withApi: number;
  readonly withoutApi: number;
}

export function firstVisit(
  game: GameName,
  scripts: readonly string[],
  read: (file: string) => Buffer,
): Visit {
  const sizeOf = (file: string): number => gzipSync(read(file)).length;
  const data = game === 'adventure' ? [DATA_FILES.story(FIRST_STORY)] : [];
  const withApi = ['index.html', ...scripts, ...data].reduce((sum, file) => sum + sizeOf(file), 0);
  return { game, withApi, withoutApi: withApi + sizeOf(DATA_FILES.answers(DEFAULT_BANK.id)) };
}

export function isWithinBudget({ withApi, withoutApi }: Visit): boolean {
  return withApi <= BUDGET.withApi && withoutApi <= BUDGET.withoutApi;
}

export function describeVisit({ game, withApi, withoutApi }: Visit): string {
  const share = (bytes: number, budget: number): string =>
    `${(bytes / 1000).toFixed(1).padStart(5)} of ${budget / 1000} kB`;
  const offline = `${share(withoutApi, BUDGET.withoutApi)} with no API`;
  return `${game.padEnd(10)} ${share(withApi, BUDGET.withApi)}, ${offline}`;
}

// Runs while the app's own code is still on its way, and starts the downloads that the app would
// only think of later: the page's code and, for a newcomer, the first word or story.

import { DATA_FILES, FIRST_STORY } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import { readSiteSettings, storagePrefix } from './app/site/document';
import { startAhead } from './app/site/head-start';

// The build fills these in, by route: each page's files, and each guessing game's first level.
declare const PAGE_FILES: Partial<Record<string, readonly string[]>>;
declare const FIRST_LEVELS: Partial<Record<string, string>>;

const MAX_HEAD_START_MS = 140;

function preloadScript(href: string): void {
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
  );
}

/** The app only takes over a request whose address is exactly its own. */
function firstRequest(route: string): string | undefined {
  const { api, lists } = readSiteSettings(document);
  if (route === 'adventure')
    return api ? `${api}adventures/${FIRST_STORY}` : DATA_FILES.story(FIRST_STORY);
  const [list] = lists;
  const level = FIRST_LEVELS[route];
  if (!list || !level) return undefined;
  if (list.shipped) return DATA_FILES.list(list.id);
  if (list.id !== DEFAULT_BANK.id) return undefined;
  const filter = level === 'any' ? '' : `&difficulty=${level}`;
  return api ? `${api}word?list=${list.id}${filter}` : DATA_FILES.answers(list.id);
}

function isNewcomer(): boolean {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith(storagePrefix(document)));
  } catch {
    return true;
  }
}

function preloadRoute(): void {
  // The app has started, and asks for itself.
  if (document.querySelector('[ng-version]')) return;
  const [, route = '', ...rest] = location.hash.split('/');
  for (const href of PAGE_FILES[route] ?? []) preloadScript(href);
  const url = rest.length === 0 && isNewcomer() ? firstRequest(route) : undefined;
  if (url) startAhead(url);
}

// On a slow line these would take bandwidth from the main script, which has to run first. About a
// round trip's head start lets it arrive, and Angular start, while the rest is still coming.
const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
setTimeout(preloadRoute, Math.min(MAX_HEAD_START_MS, page?.responseEnd ?? 0));

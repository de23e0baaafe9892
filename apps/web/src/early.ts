// Runs while the app's own code is still on its way, and starts the downloads that the app would
// only think of later: the page's code and, for a newcomer, the first word or story.

import { DATA_FILES, FIRST_STORY } from '@engine/site';
import { BUILT_IN_LIST } from '@engine/words/word';
import { readSiteSettings, storagePrefix } from './app/site/document';

/** The build fills this in: each page's files, by its route. */
declare const PAGE_FILES: Partial<Record<string, readonly string[]>>;

const MAX_HEAD_START_MS = 100;

function preload(attributes: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement('link'), attributes));
}

/** The browser only uses a preload whose address is exactly that of the app's request. */
function firstRequest(route: string): string | undefined {
  const { api, lists } = readSiteSettings(document);
  if (route === 'adventure')
    return api ? `${api}adventures/${FIRST_STORY}` : DATA_FILES.story(FIRST_STORY);
  const [list] = lists;
  if (!list || (route !== 'twogg' && route !== 'wordle')) return undefined;
  if (list.shipped) return DATA_FILES.list(list.id);
  if (list.id !== BUILT_IN_LIST.id) return undefined;
  const level = route === 'twogg' ? '&difficulty=easy' : '';
  return api ? `${api}word?list=${list.id}${level}` : DATA_FILES.answers;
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
  for (const href of PAGE_FILES[route] ?? []) preload({ rel: 'modulepreload', href });
  const href = rest.length === 0 && isNewcomer() ? firstRequest(route) : undefined;
  if (href) preload({ rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href });
}

// On a slow line these would take bandwidth from the main script, which has to run first. Half a
// round trip's head start lets it arrive, and Angular start, while the rest is still coming.
const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
setTimeout(preloadRoute, Math.min(MAX_HEAD_START_MS, (page?.responseEnd ?? 0) / 2));

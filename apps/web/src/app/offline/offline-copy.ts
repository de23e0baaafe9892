import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { manifestSchema, nameOf } from '@engine/export/site/offline-manifest';
import { DATA_FILES } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import { concatMap, defer, delay, every, from, type Observable, of, onErrorResumeNext } from 'rxjs';
import { Stories } from '../adventure/stories/stories';
import { pageLanguage } from '../ui/format';
import { Languages } from '../core/language/languages';
import { Saves } from '../core/saves/saves';
import { Lists } from '../core/words/lists';
import { OfflineCache } from './offline-cache';

/** Files come one at a time, with a rest between, since a game is being played meanwhile. */
const REST_MS = 30;

/** The site's files, and the served lists and stories, in the service worker's cache. */
@Injectable({ providedIn: 'root' })
export class OfflineCopy {
  private readonly http = inject(HttpClient);
  private readonly cache = inject(OfflineCache);
  private readonly languages = inject(Languages);
  private readonly saves = inject(Saves);
  private readonly lists = inject(Lists);
  private readonly stories = inject(Stories);

  /**
   * Fetches what is missing, and then tells whether a new tab would play offline. The worker would
   * fill its cache too, but only when idle, and without saying how that ended.
   */
  complete(): Observable<boolean> {
    return defer(() => this.cache.manifest()).pipe(
      concatMap((manifest) => {
        const files = this.filesNeeded(manifest);
        const isShipped = (file: string): boolean => files.includes(file);
        const served = [...this.lists.servedUrls(), ...this.stories.servedUrls(isShipped)];
        return from([...files, ...served]).pipe(
          concatMap((url) => this.keep(url)),
          every(Boolean),
          concatMap(async (areKept) => {
            const isWhole = areKept && (await this.cache.servesNewTab(files));
            if (isWhole) await this.cache.remember(manifest);
            return isWhole;
          }),
        );
      }),
    );
  }

  /** What the API serves has no hash, so it can change within a version. */
  refreshServed(): Observable<unknown> {
    return from([...this.lists.servedUrls(), ...this.stories.servedUrls()]).pipe(
      concatMap((url) => onErrorResumeNext(this.download(url))),
    );
  }

  private download(url: string): Observable<unknown> {
    return this.http.get(url, { responseType: 'blob' }).pipe(delay(REST_MS));
  }

  /** The worker keeps a download only if its version names it, with that very hash. */
  private keep(url: string): Observable<boolean> {
    const isKept = defer(() => this.cache.has(url));
    const fetched = this.download(url).pipe(concatMap(() => isKept));
    return isKept.pipe(concatMap((kept) => (kept ? of(true) : fetched)));
  }

  private filesNeeded(manifest: unknown): string[] {
    const { assetGroups } = manifestSchema.parse(manifest);
    const filesOf = (group: string): string[] =>
      assetGroups.flatMap(({ name, urls }) => (name === group ? urls.map(nameOf) : []));
    const inUse = this.languagePaths();
    const isInUse = (file: string): boolean => inUse.some((start) => file.startsWith(start));
    return [...filesOf('site'), ...filesOf('languages').filter(isInUse)];
  }

  /** How the files of the languages in use begin. An adventure's word locks are English. */
  private languagePaths(): string[] {
    const hasAdventure = this.saves.names().some((name) => name.startsWith('adventure.story.'));
    const banks = [this.languages.bank(), ...(hasAdventure ? [DEFAULT_BANK] : [])];
    const page = pageLanguage();
    return [
      ...banks.map(({ id }) => DATA_FILES.bankFolder(id)),
      `translations/${page}.`,
      `${page}-`,
    ];
  }
}

import { HttpClient } from '@angular/common/http';
import { DOCUMENT, inject, Injectable } from '@angular/core';
import { DATA_FILES } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import { concatMap, defer, delay, from, type Observable, onErrorResumeNext, toArray } from 'rxjs';
import { Stories } from '../adventure/stories/stories';
import { pageLanguage } from '../ui/format';
import { Languages } from '../core/language/languages';
import { Saves } from '../core/saves/saves';
import { Lists } from '../core/words/lists';
import { type CachedVersion, WorkerCache } from './worker-cache';

/** Files come one at a time, with a rest between, since a game is being played meanwhile. */
const REST_MS = 30;

/** The running version's files, and the served lists and stories, in the service worker's cache. */
@Injectable({ providedIn: 'root' })
export class OfflineCopy {
  private readonly http = inject(HttpClient);
  private readonly document = inject(DOCUMENT);
  private readonly cache = inject(WorkerCache);
  private readonly languages = inject(Languages);
  private readonly saves = inject(Saves);
  private readonly lists = inject(Lists);
  private readonly stories = inject(Stories);

  /**
   * Fetches what is missing, and then tells whether the cache holds it all. The worker would fill
   * it too, but only when idle, and without saying how that ended. `hash` names the running
   * version once it is no longer the latest.
   */
  complete(hash?: string): Observable<boolean> {
    return defer(() => this.runningVersion(hash)).pipe(
      concatMap((version) => (version ? this.missingFrom(version) : [])),
      concatMap((url) => this.download(url)),
      toArray(),
      concatMap(async () => {
        const version = await this.runningVersion(hash);
        return !!version && this.missingFrom(version).length === 0;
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

  /** There is none while the worker wouldn't open the page, or has only another version's code. */
  private async runningVersion(hash?: string): Promise<CachedVersion | undefined> {
    if (!(await this.cache.opensPages())) return undefined;
    const version = await this.cache.read(hash);
    const scripts = Array.from(this.document.scripts, ({ src }) => src);
    return scripts.some((script) => version.files.includes(script)) ? version : undefined;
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

  private missingFrom({ files, languageFiles, held }: CachedVersion): string[] {
    const isShipped = (file: string): boolean => files.includes(this.cache.addressOf(file));
    const served = [...this.lists.servedUrls(), ...this.stories.servedUrls(isShipped)];
    const inUse = this.languagePaths().map((path) => this.cache.addressOf(path));
    const ofLanguages = languageFiles.filter((url) => inUse.some((start) => url.startsWith(start)));
    const needed = [...files, ...ofLanguages, ...served.map((url) => this.cache.addressOf(url))];
    return needed.filter((url) => !held.has(url));
  }
}

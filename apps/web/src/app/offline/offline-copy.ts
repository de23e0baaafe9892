import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { type Manifest, manifestSchema, nameOf } from '@engine/export/site/offline-manifest';
import { DATA_FILES } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import {
  concatMap,
  defer,
  delay,
  firstValueFrom,
  from,
  mergeMap,
  type Observable,
  takeWhile,
  toArray,
} from 'rxjs';
import { Stories } from '../adventure/stories/stories';
import { pageLanguage } from '../ui/format';
import { Languages } from '../core/language/languages';
import { Saves } from '../core/saves/saves';
import { Lists } from '../core/words/lists';
import { OfflineCache } from './offline-cache';
import { EasierReading } from '../core/reading/easier-reading';

/** Files come a few at a time, with a rest between, since a game is being played meanwhile. */
const AT_ONCE = 3;
const REST_MS = 30;

/** The site's files, and the served lists and stories, in the service worker's cache. */
@Injectable({ providedIn: 'root' })
export class OfflineCopy {
  private readonly http = inject(HttpClient);
  private readonly cache = inject(OfflineCache);
  private readonly languages = inject(Languages);
  private readonly reading = inject(EasierReading);
  private readonly saves = inject(Saves);
  private readonly lists = inject(Lists);
  private readonly stories = inject(Stories);
  private manifest: Promise<unknown> | undefined;

  /**
   * Fetches what is missing, and then tells whether a new tab would play offline. The worker would
   * fill its cache too, but only when idle, and without saying how that ended.
   */
  complete(): Observable<boolean> {
    return defer(() => (this.manifest ??= this.cache.manifest())).pipe(
      concatMap((unread) => {
        const manifest = manifestSchema.parse(unread);
        const needs = [
          ...[...this.filesNeeded(manifest), ...this.lists.servedUrls()].map((url) => [url]),
          ...this.stories.sources(),
        ];
        return from(needs).pipe(
          mergeMap((sources) => this.keepOneOf(sources), AT_ONCE),
          takeWhile((url) => url !== undefined),
          toArray(),
          concatMap(
            async (kept) => kept.length === needs.length && this.cache.isServed(manifest, kept),
          ),
        );
      }),
    );
  }

  /** For when the host may have another version. */
  forgetManifest(): void {
    this.manifest = undefined;
  }

  /** What the API serves has no hash, so it can change within a version. */
  refreshServed(): Observable<unknown> {
    const stories = this.stories.sources().flatMap((sources) => sources.slice(0, -1));
    return from([...this.lists.servedUrls(), ...stories]).pipe(
      concatMap(async (url) => (await this.cache.has(url)) && this.download(url)),
    );
  }

  /** The cache tells how it went. */
  private download(url: string): Promise<unknown> {
    const reply = this.http.get(url, { responseType: 'blob' }).pipe(delay(REST_MS));
    return firstValueFrom(reply).catch(() => undefined);
  }

  /** Gives the address that is kept. The worker keeps a file only if its version names it, with that very hash. */
  private async keepOneOf(sources: readonly string[]): Promise<string | undefined> {
    for (const url of sources) if (await this.cache.has(url)) return url;
    for (const url of sources) {
      await this.download(url);
      if (await this.cache.has(url)) return url;
    }
    return undefined;
  }

  private filesNeeded({ assetGroups }: Manifest): string[] {
    const filesOf = (group: string): string[] =>
      assetGroups.flatMap(({ name, urls }) => (name === group ? urls.map(nameOf) : []));
    const inUse = this.languagePaths();
    const isInUse = (file: string): boolean => inUse.some((start) => file.startsWith(start));
    const font = this.reading.isOn() ? filesOf('font') : [];
    return [
      ...filesOf('site'),
      ...font,
      ...filesOf('languages').filter(isInUse),
      ...filesOf('daily'),
    ];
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

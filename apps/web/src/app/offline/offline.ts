import { HttpClient } from '@angular/common/http';
import { DOCUMENT, inject, Injectable, isDevMode, signal } from '@angular/core';
import { type SwRegistrationOptions, SwUpdate } from '@angular/service-worker';
import { FIRST_STORY } from '@engine/site';
import { DEFAULT_BANK } from '@engine/words/bank';
import {
  concat,
  concatMap,
  delay,
  filter,
  firstValueFrom,
  from,
  fromEvent,
  lastValueFrom,
  mergeMap,
  onErrorResumeNext,
  startWith,
} from 'rxjs';
import { Stories } from '../adventure/stories/stories';
import { Playable } from '../routing/playable';
import { Notices } from '../ui/notices';
import { Lists } from '../words/lists';

/** Files come one at a time, with a rest between, since a game is being played meanwhile. */
const REST_MS = 30;
/** Goes past the service worker and the browser's own cache. */
const FROM_THE_HOST = { 'ngsw-bypass': 'true', 'Cache-Control': 'no-cache' };

interface Manifest {
  readonly assetGroups: readonly { readonly urls: readonly string[] }[];
}

export function registerWhenPlayable(): SwRegistrationOptions {
  const { reached$ } = inject(Playable);
  return { enabled: !isDevMode(), registrationStrategy: () => reached$ };
}

/** Gets the site ready for a lost connection once a game can be played, and offers updates. */
@Injectable({ providedIn: 'root' })
export class Offline {
  private readonly http = inject(HttpClient);
  private readonly document = inject(DOCUMENT);
  private readonly notices = inject(Notices);
  private readonly playable = inject(Playable);
  private readonly lists = inject(Lists);
  private readonly stories = inject(Stories);
  private readonly updates = inject(SwUpdate);
  private readonly ready = signal(false);

  /** Stays false on plain HTTP, where a browser has no service workers. */
  readonly isReady = this.ready.asReadonly();

  async prepare(): Promise<void> {
    const isFirstVisit = this.updates.isEnabled && !navigator.serviceWorker.controller;
    await firstValueFrom(this.playable.reached$);
    await this.fetchForNextGame();
    if (!this.updates.isEnabled) return;
    this.offerUpdates();
    this.ready.set(!isFirstVisit || (await this.fillCache()));
  }

  /** The page's copies usually come from the same server as the API, so they can't wait for an outage. */
  private fetchForNextGame(): Promise<unknown> {
    const copies = onErrorResumeNext(
      this.lists.wordsOf(DEFAULT_BANK.id),
      this.stories.story(FIRST_STORY),
      this.lists.discover(),
    );
    return lastValueFrom(copies, { defaultValue: undefined });
  }

  private offerUpdates(): void {
    this.updates.versionUpdates.pipe(filter(({ type }) => type === 'VERSION_READY')).subscribe(() =>
      // Every move is saved as it is made, so a reload loses nothing.
      this.notices.show('There is a new version. Your games will be kept.', {
        label: 'Update',
        run: () => void this.updates.activateUpdate().finally(() => location.reload()),
      }),
    );
    // An installed app can stay open for weeks.
    fromEvent(this.document, 'visibilitychange')
      .pipe(
        startWith(undefined),
        filter(() => !this.document.hidden && !!navigator.serviceWorker.controller),
        concatMap(() => this.checkForUpdate().catch(() => undefined)),
      )
      .subscribe();
  }

  private async checkForUpdate(): Promise<void> {
    // The page has no hash, so the worker can't tell a stale copy in the browser's own cache.
    await firstValueFrom(this.http.get('./', { headers: FROM_THE_HOST, responseType: 'blob' }));
    await this.updates.checkForUpdate();
  }

  /** The worker would do this by itself, but only when idle, and without saying when it is done. */
  private async fillCache(): Promise<boolean> {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller)
      await firstValueFrom(fromEvent(serviceWorker, 'controllerchange'));
    const files = this.http.get<Manifest>('ngsw.json').pipe(
      mergeMap(({ assetGroups }) => assetGroups.flatMap(({ urls }) => urls)),
      concatMap((url) => this.http.get(url, { responseType: 'blob' }).pipe(delay(REST_MS))),
    );
    const served = from([...this.lists.servedUrls(), ...this.stories.servedUrls()]).pipe(
      concatMap((url) => onErrorResumeNext(this.http.get(url, { responseType: 'blob' }))),
    );
    return lastValueFrom(concat(files, served)).then(
      () => true,
      () => false,
    );
  }
}

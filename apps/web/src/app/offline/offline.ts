import { HttpClient } from '@angular/common/http';
import {
  createEnvironmentInjector,
  DOCUMENT,
  EnvironmentInjector,
  inject,
  Injectable,
} from '@angular/core';
import { provideServiceWorker, SwUpdate } from '@angular/service-worker';
import {
  concatMap,
  delay,
  filter,
  from,
  fromEvent,
  lastValueFrom,
  mergeMap,
  onErrorResumeNext,
  startWith,
} from 'rxjs';
import { StorySource } from '../adventure/story-source';
import { Notices } from '../ui/notices';
import { Lists } from '../words/lists';
import { OfflineStatus } from './offline-status';

const WORKER = 'ngsw-worker.js';
/** Files come one at a time, with a rest between, since a game is being played meanwhile. */
const REST_MS = 30;
/** Goes past the service worker. */
const BYPASS = { 'ngsw-bypass': 'true' };

interface Manifest {
  readonly assetGroups: readonly { readonly urls: readonly string[] }[];
}

/** Offline play and updates. It is loaded once a game can be played, and not with the app. */
@Injectable({ providedIn: 'root' })
export class Offline {
  private readonly http = inject(HttpClient);
  private readonly document = inject(DOCUMENT);
  private readonly notices = inject(Notices);
  private readonly status = inject(OfflineStatus);
  private readonly lists = inject(Lists);
  private readonly stories = inject(StorySource);
  private readonly updates = createEnvironmentInjector(
    [provideServiceWorker(WORKER)],
    inject(EnvironmentInjector),
  ).get(SwUpdate);

  async start(): Promise<void> {
    const { serviceWorker } = navigator;
    const isFirstVisit = !serviceWorker.controller;
    this.offerUpdates();
    await serviceWorker.register(WORKER);
    if (isFirstVisit) {
      await new Promise((resolve) =>
        serviceWorker.controller
          ? resolve(undefined)
          : serviceWorker.addEventListener('controllerchange', resolve),
      );
      await this.fetchEverything();
    }
    this.status.isReady.set(true);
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
    await fetch('./', { cache: 'no-cache', headers: BYPASS });
    await this.updates.checkForUpdate();
  }

  /** The worker would do this by itself, but only when idle, and without saying when it is done. */
  private async fetchEverything(): Promise<void> {
    const files = this.http.get<Manifest>('ngsw.json').pipe(
      mergeMap(({ assetGroups }) => assetGroups.flatMap(({ urls }) => urls)),
      concatMap((url) => this.http.get(url, { responseType: 'blob' }).pipe(delay(REST_MS))),
    );
    await lastValueFrom(files);
    const served = from([...this.lists.servedUrls(), ...this.stories.servedUrls()]).pipe(
      concatMap((url) => onErrorResumeNext(this.http.get(url, { responseType: 'blob' }))),
    );
    await lastValueFrom(served, { defaultValue: undefined });
  }
}

import { computed, DOCUMENT, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { SwUpdate } from '@angular/service-worker';
import { FIRST_STORY } from '@engine/site';
import {
  catchError,
  defer,
  EMPTY,
  exhaustMap,
  filter,
  firstValueFrom,
  fromEvent,
  lastValueFrom,
  merge,
  type Observable,
  of,
  onErrorResumeNext,
  repeat,
  skip,
  startWith,
  Subject,
  switchMap,
  takeWhile,
  tap,
  timer,
} from 'rxjs';
import { Stories } from '../adventure/stories/stories';
import { savesData } from '../core/api/save-data';
import { Languages } from '../core/language/languages';
import { Playable } from '../core/routing/playable';
import { Notices } from '../ui/notices';
import { Lists } from '../core/words/lists';
import { OfflineCopy } from './offline-copy';
import { WORKER_SCRIPT } from './registration';
import { EasierReading } from '../core/reading/easier-reading';

const FIRST_RETRY_MS = 250;
/** Well over the half minute of quiet after which a browser restarts a worker that gave up. */
const LONGEST_RETRY_MS = 120_000;

/** Gets the site ready for a lost connection once a game can be played, and offers updates. */
@Injectable({ providedIn: 'root' })
export class Offline {
  private readonly document = inject(DOCUMENT);
  private readonly notices = inject(Notices);
  private readonly playable = inject(Playable);
  private readonly lists = inject(Lists);
  private readonly stories = inject(Stories);
  private readonly copy = inject(OfflineCopy);
  private readonly updates = inject(SwUpdate);
  private readonly bank = inject(Languages).bank;
  private readonly reading = inject(EasierReading);
  /** Each has files of its own, which after a change have yet to be downloaded. */
  private readonly choices = computed(() => [this.bank(), this.reading.isOn()]);
  private readonly newChoices = toObservable(this.choices).pipe(skip(1));
  private readonly ready = linkedSignal({ source: this.choices, computation: () => false });
  private readonly wasControlled = !!navigator.serviceWorker?.controller;
  private readonly requests = new Subject<void>();
  private readonly requested = signal(false);

  /** With Save-Data, a browser that has no copy yet gets one only on request. */
  readonly needsRequest = savesData() && this.updates.isEnabled && !this.wasControlled;
  readonly isRequested = this.requested.asReadonly();
  /** Stays false on plain HTTP, where a browser has no service workers. */
  readonly isReady = this.ready.asReadonly();
  /** The names of the served lists that are too long to be kept. */
  readonly listsLeftOut = computed(() =>
    this.lists
      .all()
      .filter(({ id }) => this.lists.isOnApi(id) && this.lists.isLong(id))
      .map(({ name }) => name),
  );

  request(): void {
    this.requested.set(true);
    this.requests.next();
  }

  async prepare(): Promise<void> {
    this.offerUpdates();
    await firstValueFrom(this.playable.reached$);
    await this.fetchForNextGame();
    if (!this.updates.isEnabled) return;

    // An installed app can stay open for weeks.
    const returns = merge(
      fromEvent(window, 'online'),
      fromEvent(this.document, 'visibilitychange').pipe(filter(() => !this.document.hidden)),
    );
    if (this.needsRequest && !this.isRequested()) await firstValueFrom(this.requests);
    await this.untilControlled(returns);
    // A check that fails can make the worker give up, so each is followed by a look at the cache.
    // A new worker has only just read the manifest.
    const checks = merge(returns, this.wasControlled ? of(undefined) : EMPTY).pipe(
      exhaustMap(() => this.updates.checkForUpdate().catch(() => false)),
    );
    // A look at the cache opens a frame, after which the worker checks for an update. If finding
    // none, or one that is still coming, led to another look, the two would set each other off.
    const newVersions = this.updates.versionUpdates.pipe(
      filter(({ type }) => type !== 'NO_NEW_VERSION_DETECTED' && type !== 'VERSION_DETECTED'),
      tap(() => this.copy.forgetManifest()),
    );
    merge(returns, checks, this.newChoices, newVersions, this.updates.unrecoverable)
      .pipe(
        startWith(undefined),
        switchMap(() => this.completeCopy()),
      )
      .subscribe((isComplete) => this.ready.set(isComplete));
    if (this.wasControlled) this.copy.refreshServed().subscribe();
  }

  /** The page's copies usually come from the same server as the API, so they can't wait for an outage. */
  private fetchForNextGame(): Promise<unknown> {
    const ahead = savesData()
      ? []
      : [this.lists.wordsOf(this.bank().list), this.stories.story(FIRST_STORY)];
    const copies = onErrorResumeNext([...ahead, this.lists.discover()] as Observable<unknown>[]);
    return lastValueFrom(copies, { defaultValue: undefined });
  }

  private offerUpdates(): void {
    this.updates.versionUpdates.subscribe((event) => {
      if (event.type !== 'VERSION_READY') return;
      // Only a reload changes every file at once. Each move is already saved, so it loses nothing.
      this.notices.show($localize`There is a new version. Your games will be kept.`, {
        label: $localize`:verb|:Update`,
        run: () => location.reload(),
      });
    });
  }

  private async untilControlled(returns: Observable<unknown>): Promise<void> {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) return;
    // Angular registers the worker only once, and the connection may have been lost just then.
    const retries = merge(returns, this.requests, this.needsRequest ? of(undefined) : EMPTY)
      .pipe(exhaustMap(() => serviceWorker.register(WORKER_SCRIPT).catch(() => undefined)))
      .subscribe();
    await firstValueFrom(fromEvent(serviceWorker, 'controllerchange'));
    retries.unsubscribe();
  }

  /** Gives the outcome of each try, and tries ever more rarely until the copy is whole. */
  private completeCopy(): Observable<boolean> {
    return defer(() => this.copy.complete()).pipe(
      catchError(() => of(false)),
      tap((isComplete) => isComplete || this.copy.forgetManifest()),
      repeat({ delay: (tries) => timer(Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS)) }),
      takeWhile((isComplete) => !isComplete, true),
    );
  }
}

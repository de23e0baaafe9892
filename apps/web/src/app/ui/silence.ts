// No download is given a fixed time, which a slow line would miss. What ends a wait is silence.

import { from, map, merge, Observable, of, Subject, switchMap, takeUntil, timer } from 'rxjs';

export const SILENCE_MS = 10_000;

const progress = new Subject<void>();
/** Any file of the page, scripts included, which report nothing before their end. */
const arrivals = new Observable<void>((subscriber) => {
  const observer = new PerformanceObserver(() => subscriber.next());
  observer.observe({ type: 'resource' });
  return () => observer.disconnect();
});

/** Emits when nothing has come for a while. Any download counts, since requests queue behind others. */
export const silence$ = merge(of(0), progress, arrivals).pipe(switchMap(() => timer(SILENCE_MS)));

export function noteProgress(): void {
  progress.next();
}

export function failOnSilence<T>(load: Observable<T> | Promise<T>): Observable<T> {
  const failure = silence$.pipe(
    map(() => {
      throw new Error('The host is silent.');
    }),
  );
  return from(load).pipe(takeUntil(failure));
}

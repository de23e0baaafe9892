import { from, Observable } from 'rxjs';

/** Work whose signal fires on unsubscribing, so that `switchMap` ends what it leaves. */
export function abortable<T>(work: (signal: AbortSignal) => Promise<T>): Observable<T> {
  return new Observable((subscriber) => {
    const controller = new AbortController();
    from(work(controller.signal)).subscribe(subscriber);
    return () => controller.abort();
  });
}

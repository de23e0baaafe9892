import { type Observable, shareReplay } from 'rxjs';

/** Loads each key once and replays it. A load that failed is tried again when next asked for. */
export function cached<T, K = void>(load: (key: K) => Observable<T>): (key: K) => Observable<T> {
  const loads = new Map<K, Observable<T>>();
  return (key) => {
    const shared = loads.get(key) ?? load(key).pipe(shareReplay(1));
    loads.set(key, shared);
    return shared;
  };
}

import { counted } from '../../phrases';

/** Work that pauses after each state that it tries, so that its host can put it off or drop it. */
export type Search<T> = Generator<void, T, void>;

/** Hears how many states have been tried so far. */
export type ProgressListener = (states: number) => void;

/** An ordinary story's searches end within this many states, and have no progress to show. */
export const SHORT_SEARCH = 1_000;

export function finish<T>(search: Search<T>): T {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

export function* reporting<T>(search: Search<T>, onProgress: ProgressListener): Search<T> {
  for (let states = 1; ; states++) {
    const step = search.next();
    if (step.done) return step.value;
    if (states > SHORT_SEARCH) onProgress(states);
    yield;
  }
}

/** Goes on with a search for so many states at most. Undefined if it needs more. */
export function* upTo<T>(states: number, search: Search<T>): Search<{ value: T } | undefined> {
  for (let left = states; left > 0; left--) {
    const step = search.next();
    if (step.done) return step;
    yield;
  }
  return undefined;
}

const PROGRESS_EVERY_MS = 1_000;
/** A check that ends sooner needs no report. States can't tell, since their cost varies widely. */
export const SHORT_CHECK_MS = 2_000;

/** Passes on the first report that comes after `quietMs`, and then one a second. */
export function paced(
  onProgress: ProgressListener,
  now: () => number,
  quietMs = 0,
): ProgressListener {
  let due = now() + quietMs;
  return (states) => {
    if (now() < due) return;
    due = now() + PROGRESS_EVERY_MS;
    onProgress(states);
  };
}

export function describeProgress(states: number): string {
  return `Tried ${counted(states, 'state')}…`;
}

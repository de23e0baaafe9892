import type { ProgressListener } from '@engine/adventure/proof/search';
import { proxy } from 'comlink';

/** A listener that a worker can call. Reports that are still on their way at `signal` are dropped. */
export function progressUntil(signal: AbortSignal, onProgress: ProgressListener): ProgressListener {
  return proxy((states: number) => {
    if (!signal.aborted) onProgress(states);
  });
}

import type { ProgressListener } from '@engine/adventure/proof/search';

/** A listener that a worker can call. Reports that are still on their way at `signal` are dropped. */
export async function progressUntil(
  signal: AbortSignal,
  onProgress: ProgressListener,
): Promise<ProgressListener> {
  // No first move needs it.
  const { proxy } = await import('comlink');
  return proxy((states: number) => {
    if (!signal.aborted) onProgress(states);
  });
}

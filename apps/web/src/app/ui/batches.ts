import { linkedSignal, type Signal } from '@angular/core';

/**
 * Cuts a growing list into batches. A full batch keeps its identity, and with `content-visibility`
 * the browser skips it whole, so that a move costs no more in a long game than in a short one.
 */
export function inBatches<T>(items: () => readonly T[], size: number): Signal<(readonly T[])[]> {
  return linkedSignal<readonly T[], (readonly T[])[]>({
    source: items,
    computation: (all, before) =>
      Array.from({ length: Math.ceil(all.length / size) }, (_, place) => {
        const batch = all.slice(place * size, (place + 1) * size);
        const old = before?.value[place];
        return old?.length === batch.length && old.every((item, at) => item === batch[at])
          ? old
          : batch;
      }),
  });
}

import { linkedSignal, type Signal } from '@angular/core';

/**
 * Cuts a growing list into leaves. A full leaf keeps its identity, and with `content-visibility`
 * the browser skips it whole, so that a move costs no more in a long game than in a short one.
 */
export function inLeaves<T>(items: () => readonly T[], size: number): Signal<(readonly T[])[]> {
  return linkedSignal<readonly T[], (readonly T[])[]>({
    source: items,
    computation: (all, before) =>
      Array.from({ length: Math.ceil(all.length / size) }, (_, place) => {
        const leaf = all.slice(place * size, (place + 1) * size);
        const old = before?.value[place];
        return old?.length === leaf.length && old.every((item, at) => item === leaf[at])
          ? old
          : leaf;
      }),
  });
}

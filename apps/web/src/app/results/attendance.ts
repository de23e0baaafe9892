import { computed, DOCUMENT, inject, linkedSignal, type Signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { SITE } from '../core/api/site-settings';

/** A page that was out of sight for this long may be in other hands. */
const AWAY_MS = 5 * 60_000;

export interface Attendance {
  /** The pass has results, and nobody has said yet that they are theirs. */
  readonly isInDoubt: Signal<boolean>;
  readonly canHandOver: Signal<boolean>;
  readonly claim: () => void;
  readonly handOver: () => void;
}

/** Whether the pupil at the device is the one who began a pass through a list. */
export function injectAttendance(
  passId: Signal<string | undefined>,
  hasResults: Signal<boolean>,
): Attendance {
  // A learning platform knows who has signed in.
  const { isScorm } = inject(SITE);
  const canHandOver = computed(() => !isScorm && hasResults());
  const isInDoubt = linkedSignal({ source: passId, computation: () => untracked(canHandOver) });
  const handOver = (): void => isInDoubt.set(canHandOver());

  const document = inject(DOCUMENT);
  let hiddenAt = Infinity;
  fromEvent(document, 'visibilitychange')
    .pipe(takeUntilDestroyed())
    .subscribe(() => {
      if (Date.now() - hiddenAt >= AWAY_MS) handOver();
      hiddenAt = document.hidden ? Date.now() : Infinity;
    });

  return { isInDoubt, canHandOver, handOver, claim: () => isInDoubt.set(false) };
}

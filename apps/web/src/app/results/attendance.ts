import { computed, DOCUMENT, inject, linkedSignal, type Signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { SITE } from '../core/api/site-settings';
import { Players } from '../core/saves/players';

/** A page that was out of sight for this long may be in other hands. */
const AWAY_MS = 5 * 60_000;

export interface Attendance {
  /** The pass has results, and nobody has said yet that they are theirs. */
  readonly isInDoubt: Signal<boolean>;
  readonly canHandOver: Signal<boolean>;
  readonly claim: () => void;
  readonly handOver: () => void;
}

/**
 * Whether the pupil at the device is the one who began a pass through a list. `hasMore` says that
 * something else here is a pupil's own, which is no reason to ask unbidden.
 */
export function injectAttendance(
  passId: Signal<string | undefined>,
  hasResults: Signal<boolean>,
  hasMore: () => boolean = () => false,
): Attendance {
  // A learning platform knows who has signed in.
  const { isScorm } = inject(SITE);
  const players = inject(Players);
  const canHandOver = computed(() => !isScorm && (hasResults() || hasMore()));
  // The passes that this pupil has begun or claimed, and may come back to.
  const own = new Set<string | undefined>();
  const isInDoubt = linkedSignal({
    source: passId,
    computation: (id) => {
      if (isScorm || !untracked(hasResults) || players.wasChosenWithin(AWAY_MS)) own.add(id);
      return !own.has(id);
    },
  });
  const ask = (isNeeded: boolean): void => {
    if (isNeeded) own.clear();
    isInDoubt.set(isNeeded);
  };
  const claim = (): void => {
    own.add(passId());
    isInDoubt.set(false);
  };

  const document = inject(DOCUMENT);
  let hiddenAt = Infinity;
  fromEvent(document, 'visibilitychange')
    .pipe(takeUntilDestroyed())
    .subscribe(() => {
      if (Date.now() - hiddenAt >= AWAY_MS) ask(!isScorm && hasResults());
      hiddenAt = document.hidden ? Date.now() : Infinity;
    });

  return { isInDoubt, canHandOver, claim, handOver: () => ask(canHandOver()) };
}

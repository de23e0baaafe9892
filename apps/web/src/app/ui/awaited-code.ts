// A script's download shows no progress and can't be ended, and a browser remembers one that failed.
// So the page waits on, and meanwhile offers a reload.

import { Location } from '@angular/common';
import { computed, effect, inject, signal, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { GuardsCheckStart, Router } from '@angular/router';
import { first } from 'rxjs';
import { Notices } from './notices';
import { messageOf } from './problem';
import { silence$ } from './silence';

const underWay = signal(0);
const failures = signal(0);

/** For code that something on the page is waiting for. Routes and `@defer` blocks don't need it. */
export function awaitCode<T>(load: Promise<T>): Promise<T> {
  underWay.update((count) => count + 1);
  load.catch(() => failures.update((count) => count + 1));
  return load.finally(() => underWay.update((count) => count - 1));
}

export function describeDelay(): string {
  return $localize`This is taking a long time. Check your connection.`;
}

export function reportMissingCode(): void {
  const [router, address, notices] = [inject(Router), inject(Location), inject(Notices)];
  const offerReload = (text: string): void =>
    notices.show(text, {
      label: $localize`Try again`,
      run: () => {
        const wanted = router.currentNavigation()?.extractedUrl;
        if (wanted) address.go(wanted.toString());
        location.reload();
      },
    });

  const lastEvent = toSignal(router.events);
  // A guard may be waiting for the player's answer.
  const isWaiting = computed(
    () =>
      underWay() > 0 ||
      (!!router.currentNavigation() && !(lastEvent() instanceof GuardsCheckStart)),
  );
  effect((onCleanup) => {
    if (!isWaiting()) return;
    const watch = silence$.pipe(first()).subscribe(() => offerReload(describeDelay()));
    onCleanup(() => {
      watch.unsubscribe();
      notices.dismiss(describeDelay());
    });
  });
  // The first failure is reported where it happened. A second shows that trying again there is no use.
  effect(() => failures() > 1 && untracked(() => offerReload(messageOf(undefined))));
}

import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { defer, fromEvent, merge, repeat, timer } from 'rxjs';

/** The player's own date, which changes at their own midnight. */
@Injectable({ providedIn: 'root' })
export class Today {
  private readonly current = signal(localDate(new Date()));

  readonly date = this.current.asReadonly();

  constructor() {
    const midnights = defer(() => timer(untilMidnight(new Date()))).pipe(repeat());
    // Timers stand still while a phone sleeps.
    merge(midnights, fromEvent(document, 'visibilitychange'), inject(Router).events)
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.current.set(localDate(new Date())));
  }
}

function localDate(now: Date): string {
  const utc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(utc).toISOString().slice(0, 10);
}

/** In milliseconds. By the calendar, since a day can have 23 or 25 hours. */
export function untilMidnight(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

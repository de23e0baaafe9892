import type { Injector } from '@angular/core';
import { type GuardResult, Router } from '@angular/router';
import { makeRoomForDay, placeOfDay } from '@engine/device/archive';
import { progressOf } from '@engine/device/progress';
import { type GameId, GUESSING_GAMES } from '@engine/registry/games';
import { Library } from '../storage/library';
import { Today } from '../ui/today';

/** Guards a daily's dated address. Only a past day with a board to show stays there. */
export function openDay(injector: Injector, game: GameId, date: string): GuardResult {
  const [router, library] = [injector.get(Router), injector.get(Library)];
  const progress = progressOf(library.read(), GUESSING_GAMES[game], Date.now());
  // Like any unknown address, one that is nothing like a date leads to the page above it.
  const place = /^\d/.test(date) ? placeOfDay(progress, date, injector.get(Today).date()) : 'daily';
  if (place === 'daily') return router.createUrlTree(['/', game, 'daily']);
  if (place === 'calendar') return router.createUrlTree(['/archive', game, 'day', date]);
  library.change(() => makeRoomForDay(progress, date));
  return true;
}

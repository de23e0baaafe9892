import type { Injector } from '@angular/core';
import { type ActivatedRouteSnapshot, type GuardResult, Router } from '@angular/router';
import { makeRoomForDay, placeOfDay } from '@engine/saves/archive';
import { progressIn, progressOf } from '@engine/saves/progress';
import { type GameId, GUESSING_GAMES } from '@engine/guessing/registry/games';
import { dailyBank, Languages } from '../core/language/languages';
import { Library } from '../core/saves/library';
import { Today } from '../ui/today';

/** Guards a daily's dated address. Only a past day with a board to show stays there. */
export function openDay(
  injector: Injector,
  game: GameId,
  route: ActivatedRouteSnapshot,
): GuardResult {
  const [date, languages] = [route.paramMap.get('date') ?? '', injector.get(Languages)];
  const bank = dailyBank(route, languages);
  const extras = { queryParams: bank === languages.bank() ? {} : { words: bank.language } };
  const [router, library] = [injector.get(Router), injector.get(Library)];
  const progress = progressIn(
    progressOf(library.read(), GUESSING_GAMES[game], Date.now()),
    bank.language,
  );
  // Like any unknown address, one that is nothing like a date leads to the page above it.
  const place = /^\d/.test(date) ? placeOfDay(progress, date, injector.get(Today).date()) : 'daily';
  if (place === 'daily') return router.createUrlTree(['/', game, 'daily'], extras);
  if (place === 'calendar') return router.createUrlTree(['/archive', game, 'day', date], extras);
  library.change(() => makeRoomForDay(progress, date));
  return true;
}

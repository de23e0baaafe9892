import { inject } from '@angular/core';
import { type CanActivateFn, Router, type Routes } from '@angular/router';
import { faultOfDate } from '@engine/words/calendar';
import { Today } from '../../ui/today';
import { DailyPage } from './daily-page';

/** The calendar says why a date has no story. What is nothing like a date leads to today's. */
const onDay: CanActivateFn = ({ paramMap }) => {
  const [date, router] = [paramMap.get('date') ?? '', inject(Router)];
  if (!/^\d/.test(date)) return router.createUrlTree(['/adventure/daily']);
  const fault = faultOfDate(date, inject(Today).date());
  return !fault || router.createUrlTree(['/archive/adventure/day', date]);
};

export const dailyRoutes: Routes = [
  { path: '', component: DailyPage },
  { path: ':date', component: DailyPage, canActivate: [onDay] },
];

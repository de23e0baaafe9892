import type { Routes } from '@angular/router';

/** The pages below `#/class`. A `:list` is a list's id. */
export const teachingRoutes: Routes = [
  {
    path: 'package/:list',
    title: 'Download a list · Wordhoard',
    loadComponent: () => import('./package/package-page').then((m) => m.PackagePage),
  },
  // With no page named, the way to each is on a list's card.
  { path: '', pathMatch: 'full', redirectTo: '/lists' },
];

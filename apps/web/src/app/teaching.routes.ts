import type { Routes } from '@angular/router';

/** The pages below `#/class`. A `:list` is a list's id. */
export const teachingRoutes: Routes = [
  {
    path: 'package/:list',
    title: () => $localize`Download a list · Wordhoard`,
    loadComponent: () => import('./package/package-page').then((m) => m.PackagePage),
  },
  {
    path: 'results',
    title: () => $localize`Class results · Wordhoard`,
    loadComponent: () => import('./class/results-page').then((m) => m.ResultsPage),
  },
  {
    path: 'results/:code',
    title: () => $localize`A hand-in · Wordhoard`,
    loadComponent: () => import('./class/opened-hand-in-page').then((m) => m.OpenedHandInPage),
  },
  {
    path: 'show/:list',
    title: () => $localize`Team game · Wordhoard`,
    loadComponent: () => import('./classroom/show/show-page').then((m) => m.ShowPage),
  },
  ...['print/:list', 'print/:list/:sheet'].map((path) => ({
    path,
    title: () => $localize`Print · Wordhoard`,
    loadComponent: () => import('./classroom/print/print-page').then((m) => m.PrintPage),
  })),
  // With no page named, the way to each is on a list's card.
  { path: '', pathMatch: 'full', redirectTo: '/lists' },
];

import type { Routes } from '@angular/router';
import { isBundle } from '@engine/teaching/results/bundle';

/** The pages below `#/class`. A `:list` is a list's id. */
export const teachingRoutes: Routes = [
  {
    path: 'package/:list',
    title: () => $localize`Download a list · Wordhoard`,
    loadComponent: () => import('../export/export-page').then((m) => m.ExportPage),
  },
  {
    path: 'ready-made',
    title: () => $localize`Ready-made lists · Wordhoard`,
    data: { isPreloaded: false },
    loadComponent: () => import('./ready-made/ready-made-page').then((m) => m.ReadyMadePage),
  },
  {
    path: 'results',
    title: () => $localize`Class results · Wordhoard`,
    loadComponent: () => import('../results/results-page').then((m) => m.ResultsPage),
  },
  {
    path: 'results/:code',
    canMatch: [(_, [, code]) => isBundle(code?.path ?? '')],
    title: () => $localize`A hand-in · Wordhoard`,
    loadComponent: () =>
      import('./classes/teacher/opened-results-page').then((m) => m.OpenedResultsPage),
  },
  {
    path: 'results/:code',
    title: () => $localize`A hand-in · Wordhoard`,
    loadComponent: () => import('../results/opened-hand-in-page').then((m) => m.OpenedHandInPage),
  },
  {
    path: 'show/:list',
    title: () => $localize`Team game · Wordhoard`,
    loadComponent: () => import('./team-game/team-game-page').then((m) => m.TeamGamePage),
  },
  ...['print/:list', 'print/:list/:sheet'].map((path) => ({
    path,
    title: () => $localize`Print · Wordhoard`,
    loadComponent: () => import('./print/print-page').then((m) => m.PrintPage),
  })),
  ...['', 'new', 'taught/:classId'].map((path) => ({
    path,
    data: { isNew: path === 'new' },
    title: () => $localize`Classes and word lists · Wordhoard`,
    loadComponent: () => import('./classes/teacher/classes-page').then((m) => m.ClassesPage),
  })),
  {
    path: 'taught/:classId/pupil/:pupil',
    title: () => $localize`A pupil’s progress · Wordhoard`,
    loadComponent: () => import('./classes/teacher/pupil-page').then((m) => m.PupilPage),
  },
  {
    path: 'taught/:classId/week/:week',
    title: () => $localize`Class results · Wordhoard`,
    loadComponent: () => import('./classes/teacher/week-page').then((m) => m.WeekPage),
  },
  {
    path: 'teach/:code',
    title: () => $localize`Teacher’s link · Wordhoard`,
    loadComponent: () =>
      import('./classes/teacher/teacher-link-page').then((m) => m.TeacherLinkPage),
  },
  ...['join/:code', 'who/:classId'].map((path) => ({
    path,
    title: () => $localize`Who are you? · Wordhoard`,
    loadComponent: () => import('./classes/pupil/who-page').then((m) => m.WhoPage),
  })),
  {
    path: 'work/:classId',
    title: () => $localize`Your class · Wordhoard`,
    loadComponent: () => import('./classes/pupil/work-page').then((m) => m.WorkPage),
  },
  {
    path: 'hand-in/:classId',
    title: () => $localize`A hand-in · Wordhoard`,
    loadComponent: () => import('./classes/pupil/hand-in-page').then((m) => m.HandInPage),
  },
];

import type { Routes } from '@angular/router';

export const routes: Routes = [
  {
    path: '',
    title: 'Wordhoard',
    loadComponent: () => import('./home/home-page').then((module) => module.HomePage),
  },
  {
    path: 'twogg',
    title: 'TWoGG · Wordhoard',
    loadComponent: () => import('./twogg/twogg-page').then((module) => module.TwoggPage),
  },
  {
    path: 'wordle',
    title: 'Slightly-Evil Wordle · Wordhoard',
    loadComponent: () => import('./wordle/wordle-page').then((module) => module.WordlePage),
  },
  {
    path: 'adventure',
    title: 'Adventure · Wordhoard',
    loadComponent: () =>
      import('./adventure/adventure-page').then((module) => module.AdventurePage),
  },
  { path: '**', redirectTo: '' },
];

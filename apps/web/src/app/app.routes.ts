import { inject, Injector } from '@angular/core';
import type { CanActivateFn, Route, Routes } from '@angular/router';
import type { GameId } from '@engine/guessing/registry/games';
import { awaitCode } from './ui/awaited-code';
import type { GameInfo } from './ui/top-bar';

interface GameEntry extends GameInfo {
  readonly loadComponent: NonNullable<Route['loadComponent']>;
  /** The addresses below the game's own. */
  readonly pages: Routes;
}

function modesOf(game: GameId): Routes {
  const onDay: CanActivateFn = async (route) => {
    const injector = inject(Injector);
    const { openDay } = await awaitCode(import('./guessing/open-day'));
    return openDay(injector, game, route);
  };
  return [
    { path: '', data: { mode: 'free' } },
    { path: 'daily', data: { mode: 'daily' } },
    {
      path: 'daily/:date',
      data: { mode: 'archive' },
      canActivate: [onDay],
      runGuardsAndResolvers: 'paramsOrQueryParamsChange',
    },
    { path: 'challenge', data: { mode: 'challenge' } },
    { path: 'challenge/:code', data: { mode: 'challenge' } },
  ];
}

/**
 * Every game of the site. Each gets its routes, a card on the home page and a link in the top bar.
 * Texts are getters, since this module loads before the translations.
 */
export const games: readonly GameEntry[] = [
  {
    id: 'twogg',
    name: 'TWoGG',
    get pitch() {
      return $localize`The Word Guessing Game. Mind the balloons!`;
    },
    loadComponent: () => import('./guessing/twogg/twogg-page').then((m) => m.TwoggPage),
    pages: modesOf('twogg'),
  },
  {
    id: 'wordle',
    name: 'Slightly-Evil Wordle',
    get pitch() {
      return $localize`The length is secret, and the clues are only counts.`;
    },
    loadComponent: () => import('./guessing/wordle/wordle-page').then((m) => m.WordlePage),
    pages: modesOf('wordle'),
  },
  {
    id: 'adventure',
    get name() {
      return $localize`Adventure`;
    },
    get pitch() {
      return $localize`Wake on a strange shore. Try not to be eaten.`;
    },
    isInEnglish: true,
    loadComponent: () => import('./adventure/adventure-page').then((m) => m.AdventurePage),
    pages: [
      { path: '' },
      {
        path: 'daily',
        loadChildren: () => import('./adventure/daily/daily.routes').then((m) => m.dailyRoutes),
      },
      { path: ':story' },
      { path: 'story/:story' },
    ],
  },
];

export const routes: Routes = [
  {
    path: '',
    title: 'Wordhoard',
    loadComponent: () => import('./home/home-page').then((m) => m.HomePage),
  },
  ...games.map((game) => ({
    path: game.id,
    children: game.pages.map((page) => ({
      ...page,
      title: () => `${game.name} · Wordhoard`,
      ...(!page.loadChildren && { loadComponent: game.loadComponent }),
    })),
  })),
  ...['challenge', 'challenge/:startWith'].map((path) => ({
    path,
    title: () => $localize`Challenge a friend · Wordhoard`,
    loadComponent: () => import('./guessing/challenge/challenge-page').then((m) => m.ChallengePage),
  })),
  ...['archive/:game', 'archive/:game/:month', 'archive/:game/day/:date'].map((path) => ({
    path,
    title: () => $localize`Archive · Wordhoard`,
    loadComponent: () => import('./dailies/archive-page').then((m) => m.ArchivePage),
  })),
  ...['lists', 'lists/:code', 'lists/:code/:activity'].map((path) => ({
    path,
    title: () => $localize`Your word lists · Wordhoard`,
    loadComponent: () => import('./lists/lists-page').then((m) => m.ListsPage),
  })),
  {
    path: 'class',
    loadChildren: () => import('./teaching/teaching.routes').then((m) => m.teachingRoutes),
  },
  {
    path: 'practice',
    title: () => $localize`Practice · Wordhoard`,
    loadComponent: () => import('./teaching/practice/practice-page').then((m) => m.PracticePage),
  },
  {
    path: 'practice/tricky',
    title: () => $localize`Tricky words · Wordhoard`,
    loadComponent: () => import('./teaching/practice/tricky-page').then((m) => m.TrickyPage),
  },
  {
    path: 'editor',
    data: { isPreloaded: false },
    loadChildren: () => import('./adventure/editor/editor.routes').then((m) => m.editorRoutes),
  },
  {
    path: 'story/:code',
    title: () => $localize`A story for you · Wordhoard`,
    loadComponent: () =>
      import('./adventure/editor/shared-story-page').then((m) => m.SharedStoryPage),
  },
  {
    path: 'friends',
    loadChildren: () => import('./friends/pages/friends.routes').then((m) => m.friendsRoutes),
  },
  {
    path: 'join/:code',
    title: () => $localize`An invitation · Wordhoard`,
    loadComponent: () => import('./groups/join/join-page').then((m) => m.JoinPage),
  },
  {
    path: 'players',
    title: () => $localize`Players · Wordhoard`,
    loadComponent: () => import('./players/players-page').then((m) => m.PlayersPage),
  },
  {
    path: 'backup',
    title: () => $localize`Backup · Wordhoard`,
    loadComponent: () => import('./backup/backup-page').then((m) => m.BackupPage),
  },
  // An unknown address is tried again without its last segment, and so ends at home if nowhere else.
  { path: '**', redirectTo: ({ url }) => `/${url.slice(0, -1).join('/')}` },
];

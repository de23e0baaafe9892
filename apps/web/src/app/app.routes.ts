import type { LoadComponent } from './ui/lazy';

export interface Route {
  /** The first segment of the address. A page reads the rest itself. */
  readonly path: string;
  readonly title: string;
  readonly load: LoadComponent;
}

/** Also stands for any unknown address. */
export const HOME: Route = {
  path: '',
  title: 'Wordhoard',
  load: async () => (await import('./home/home-page')).HomePage,
};

export const ROUTES: readonly Route[] = [
  HOME,
  {
    path: 'twogg',
    title: 'TWoGG · Wordhoard',
    load: async () => (await import('./twogg/twogg-page')).TwoggPage,
  },
  {
    path: 'wordle',
    title: 'Slightly-Evil Wordle · Wordhoard',
    load: async () => (await import('./wordle/wordle-page')).WordlePage,
  },
  {
    path: 'adventure',
    title: 'Adventure · Wordhoard',
    load: async () => (await import('./adventure/adventure-page')).AdventurePage,
  },
  {
    path: 'challenge',
    title: 'Challenge a friend · Wordhoard',
    load: async () => (await import('./challenge/challenge-page')).ChallengePage,
  },
  {
    path: 'lists',
    title: 'Your word lists · Wordhoard',
    load: async () => (await import('./lists/lists-page')).ListsPage,
  },
];

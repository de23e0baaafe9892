import {
  type ApplicationConfig,
  inject,
  isDevMode,
  provideAppInitializer,
  provideBrowserGlobalErrorListeners,
} from '@angular/core';
import { provideServiceWorker, SwRegistrationOptions } from '@angular/service-worker';
import { games, routes } from './app.routes';
import { registerWhenPlayable, WORKER_SCRIPT } from './offline/registration';
import { provideLimitedHttp } from './core/api/time-limit';
import { provideHashRouter } from './core/routing/hash-router';
import { migrateOnce } from './core/saves/migrate-once';
import { Players } from './core/saves/players';
import { PLAYING_NOW } from './ui/player-badge';
import { GAMES } from './ui/top-bar';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideAppInitializer(migrateOnce),
    provideLimitedHttp(),
    provideHashRouter(routes),
    provideServiceWorker(WORKER_SCRIPT, { enabled: !isDevMode() }),
    { provide: SwRegistrationOptions, useFactory: registerWhenPlayable },
    { provide: GAMES, useValue: games },
    { provide: PLAYING_NOW, useFactory: () => inject(Players).playing },
  ],
};

import { type ApplicationConfig, provideBrowserGlobalErrorListeners } from '@angular/core';
import { Offline } from '../../offline/offline';
import { provideLimitedHttp } from '../../core/api/time-limit';
import { provideHashRouter } from '../../core/routing/hash-router';
import { Saves } from '../../core/saves/saves';
import { GAMES } from '../../ui/top-bar';
import { ReportedPractice } from './reported-practice';
import { UnstoredSaves } from './unstored-saves';

/** The app inside a SCORM package: one page, with no service worker and no saves in the browser. */
export const scormConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideLimitedHttp(),
    provideHashRouter([
      {
        path: 'practice',
        title: () => $localize`Practice · Wordhoard`,
        component: ReportedPractice,
      },
      { path: '**', redirectTo: 'practice' },
    ]),
    { provide: GAMES, useValue: [] },
    { provide: Offline, useValue: { prepare: () => Promise.resolve() } },
    { provide: Saves, useClass: UnstoredSaves },
  ],
};

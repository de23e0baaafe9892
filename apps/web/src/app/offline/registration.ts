import { inject, isDevMode } from '@angular/core';
import type { SwRegistrationOptions } from '@angular/service-worker';
import { filter } from 'rxjs';
import { savesData } from '../core/api/save-data';
import { Playable } from '../core/routing/playable';

/** The engine's `WORKER_ENTRY`, whose module is too large for a first visit. */
export const WORKER_SCRIPT = 'service-worker-entry.js';

export function registerWhenPlayable(): SwRegistrationOptions {
  // The worker downloads the whole site, so with Save-Data it waits until the player asks for that.
  const wanted = inject(Playable).reached$.pipe(filter(() => !savesData()));
  return { enabled: !isDevMode(), registrationStrategy: () => wanted };
}

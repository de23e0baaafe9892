import { inject, isDevMode } from '@angular/core';
import type { SwRegistrationOptions } from '@angular/service-worker';
import { Playable } from '../core/routing/playable';

export const WORKER_SCRIPT = 'ngsw-worker.js';

export function registerWhenPlayable(): SwRegistrationOptions {
  const { reached$ } = inject(Playable);
  return { enabled: !isDevMode(), registrationStrategy: () => reached$ };
}

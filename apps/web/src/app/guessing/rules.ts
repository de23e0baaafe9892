import { InjectionToken } from '@angular/core';
import type { Rules } from '@engine/guessing/game';

/** Each guessing game's page provides its own, and the shared parts play by them. */
export const RULES = new InjectionToken<Rules>('rules of the guessing game');

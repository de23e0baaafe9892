import { inject, InjectionToken, type Provider } from '@angular/core';
import type { Round, RoundSetup } from '@engine/guessing/round';
import type { Observable } from 'rxjs';
import { Address } from '../../site/address';
import { challenge } from './challenge';
import { daily } from './daily';
import { freePlay } from './free-play';

/** A way to play, with a save of its own, so that one never replaces another. */
export interface Mode {
  readonly name: 'free' | 'daily' | 'challenge';
  /** The save's name, after the game's. */
  readonly save: string;
  /** Whether another word can follow this round's. */
  readonly hasNext: (round: Round) => boolean;
  readonly draw: () => Observable<RoundSetup>;
}

export const MODE = new InjectionToken<Mode>('way to play');

/** Reads the mode from the address: `#/twogg`, `#/twogg/daily` or `#/twogg/challenge/CODE`. */
export const modeProvider: Provider = {
  provide: MODE,
  useFactory: (): Mode => {
    const [, name, code = ''] = inject(Address).segments();
    if (name === 'challenge') return challenge(code);
    return name === 'daily' ? daily() : freePlay();
  },
};

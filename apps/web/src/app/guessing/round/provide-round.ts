import type { Provider } from '@angular/core';
import type { Rules } from '@engine/guessing/game';
import { LeaveRound } from './leave-round';
import { Par } from './par';
import { Playthroughs } from './playthroughs';
import { Preferences, RULES } from './preferences';
import { RoundStore } from './round-store';

/** All that a guessing game's page needs to play by these rules. */
export function provideRound(rules: Rules): Provider[] {
  return [
    { provide: RULES, useValue: rules },
    Preferences,
    Playthroughs,
    RoundStore,
    LeaveRound,
    Par,
  ];
}

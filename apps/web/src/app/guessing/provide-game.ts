import type { Provider } from '@angular/core';
import type { Rules } from '@engine/guessing/game';
import { Hints } from './advice/hints';
import { modeProvider } from './modes/mode';
import { Preferences } from './preferences';
import { Referee } from './referee';
import { RoundDealer } from './round-dealer';
import { RoundStore } from './round-store';
import { RULES } from './rules';
import { SavedRound } from './saved-round';

/** All that a guessing game's page needs to play by these rules. */
export function provideGame(rules: Rules): Provider[] {
  return [
    { provide: RULES, useValue: rules },
    modeProvider,
    Hints,
    Preferences,
    Referee,
    RoundDealer,
    RoundStore,
    SavedRound,
  ];
}

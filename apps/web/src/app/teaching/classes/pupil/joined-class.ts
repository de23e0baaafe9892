import { computed, inject, type Signal } from '@angular/core';
import { resultsHeld } from '@engine/saves/class-work';
import { KINDS, saveOf } from '@engine/saves/kinds';
import type { AllSaves } from '@engine/saves/players';
import { type HeldResult, joinedName, type SchoolClass } from '@engine/teaching/classes/saves';
import { injectAllSaves } from '../../../core/saves/device';
import { ClassWork } from '../work/class-work';

export interface JoinedClass {
  readonly all: Signal<AllSaves>;
  readonly school: Signal<SchoolClass | undefined>;
  /** Those of all its pupils here that the teacher isn't known to have. */
  readonly waiting: Signal<readonly HeldResult[]>;
}

/** A class as its pupils' device has it. It follows other tabs. */
export function injectJoinedClass(id: Signal<string | undefined>): JoinedClass {
  inject(ClassWork).keepFinished();
  const all = injectAllSaves();
  return {
    all,
    school: computed(() => saveOf(all(), KINDS.joinedClass, joinedName(id() ?? ''))),
    waiting: computed(() => resultsHeld(all(), id() ?? '').filter((one) => !one.isCollected)),
  };
}

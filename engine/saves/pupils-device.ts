// A hand-in link that is posted in a class's chat is opened by classmates too.

import { nameIn } from '../players/folders';
import { KINDS, saveOf, savesOf } from './kinds';
import type { AllSaves } from './players';

/** It has taken no hand-in yet, and it has handed in, joined a class or been sent the link's list. */
export function isPupilsDevice(all: AllSaves, list: string | undefined): boolean {
  const teaches =
    savesOf(all, KINDS.taughtClass).length > 0 ||
    savesOf(all, KINDS.classResults).some(([, { handIns }]) => handIns.length > 0);
  const learns =
    savesOf(all, KINDS.joinedClass).length > 0 ||
    [...all.keys()].some((key) => nameIn(key) === KINDS.pupil.name) ||
    !!saveOf(all, KINDS.lists)?.some(({ id, isReceived }) => id === list && isReceived);
  return learns && !teaches;
}

// Guards that always let the player in. They run before a page's code is asked for, so a newcomer's
// first word or story downloads beside it and not after it.

import { inject } from '@angular/core';
import type { CanActivateFn } from '@angular/router';
import { FIRST_STORY } from '@engine/site';
import type { WordFilter } from '@engine/words/filter';
import { onErrorResumeNext } from 'rxjs';
import { Stories } from './adventure/stories/stories';
import { Saves } from './core/saves/saves';
import { Lists } from './core/words/lists';
import { Words } from './core/words/words';

/** `filter` is what the game asks for until the player changes a setting. */
export function requestFirstWord(game: string, filter: WordFilter = {}): CanActivateFn {
  return () => {
    const isNewcomer = !inject(Saves)
      .names()
      .some((name) => name.startsWith(`${game}.`));
    if (isNewcomer) inject(Words).drawAhead(game, inject(Lists).defaultId(), filter);
    return true;
  };
}

export const requestFirstStory: CanActivateFn = () => {
  // Every visit fetches it sooner or later, for offline play. The page reports a failure.
  onErrorResumeNext(inject(Stories).story(FIRST_STORY)).subscribe();
  return true;
};

import { type Injector, isDevMode } from '@angular/core';
import { FIRST_STORY } from '@engine/site';
import { onErrorResumeNext } from 'rxjs';
import { StorySource } from '../adventure/story-source';
import { ROUTES } from '../app.routes';
import { BuiltInWords } from '../words/built-in-words';
import { Lists } from '../words/lists';

/**
 * Fetches what the next game needs while the server is still there, since the copies usually come
 * from the same one as the API. A failure is reported when the player asks for that thing.
 */
export function preload(injector: Injector): void {
  onErrorResumeNext(
    injector.get(BuiltInWords).answers(),
    injector.get(Lists).discover(),
    injector.get(StorySource).story(FIRST_STORY),
  ).subscribe();
  if ('serviceWorker' in navigator && !isDevMode()) {
    import('../offline/offline')
      .then(({ Offline }) => injector.get(Offline).start())
      .catch(() => undefined);
  }
  for (const { load } of ROUTES.filter(({ path }) => path !== 'lists'))
    load().catch(() => undefined);
}

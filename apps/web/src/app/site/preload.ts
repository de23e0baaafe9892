import { type Injector, isDevMode } from '@angular/core';
import { FIRST_STORY } from '@engine/site';
import { firstValueFrom } from 'rxjs';
import { StorySource } from '../adventure/story-source';
import { ROUTES } from '../app.routes';
import { BuiltInWords } from '../words/built-in-words';
import { Lists } from '../words/lists';

/**
 * Fetches what the next game needs while the server is still there, since the copies usually come
 * from the same one as the API. One thing at a time, so that no key press has to wait for long.
 */
export async function preload(injector: Injector): Promise<void> {
  const steps: (() => Promise<unknown>)[] = [
    () => firstValueFrom(injector.get(BuiltInWords).answers()),
    ...ROUTES.filter(({ path }) => path !== 'lists').map(({ load }) => load),
    () => firstValueFrom(injector.get(StorySource).story(FIRST_STORY)),
    () => firstValueFrom(injector.get(Lists).discover()),
    () => import('@engine/guessing/hints'),
  ];
  if ('serviceWorker' in navigator && !isDevMode()) {
    steps.push(async () => injector.get((await import('../offline/offline')).Offline).start());
  }
  // A failure is reported when the player asks for that thing.
  for (const step of steps) await step().catch(() => undefined);
}

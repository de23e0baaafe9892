import { inject } from '@angular/core';
import type { OwnStory } from '@engine/adventure/story-file/own-stories';
import { receiveStory } from '@engine/saves/stories';
import { OWN_PREFIX } from '@engine/site';
import { Library } from '../../core/saves/library';
import { newId } from '../../core/saves/new-id';

/** Adds a shared story to the player's own, once. It gives the story's id, unless there is no room. */
export function injectReceiveStory(): (story: Omit<OwnStory, 'id'>) => string | undefined {
  const library = inject(Library);
  return (story) => {
    let id = OWN_PREFIX + newId();
    const isKept = library.change((device) => {
      const received = receiveStory(device, { ...story, id });
      id = received.id;
      return received.changes;
    });
    return isKept ? id : undefined;
  };
}

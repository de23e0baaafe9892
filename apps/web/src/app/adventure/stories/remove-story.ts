import { inject } from '@angular/core';
import { removeStory } from '@engine/saves/stories';
import type { StorySummary } from '@engine/site';
import { Library, NO_ROOM } from '../../core/saves/library';
import { Confirm } from '../../ui/confirm';
import { Notices } from '../../ui/notices';

/** Asks first, with `quote` to tell namesakes apart, and tells whether the story is gone. */
export function injectRemoveStory(): (story: StorySummary, quote?: string) => Promise<boolean> {
  const confirm = inject(Confirm);
  const library = inject(Library);
  const notices = inject(Notices);
  return async ({ id, title }, quote = '') => {
    const isSure = await confirm.ask({
      question: `Remove “${title}”?`,
      detail: `${quote && `“${quote}” `}The story and its saved game will be deleted from this browser.`,
      yes: 'Remove it',
      lang: 'en',
    });
    if (!isSure) return false;
    if (library.changeForEach((device) => removeStory(device, id))) return true;
    notices.show(`The story was not removed: ${NO_ROOM}.`, undefined, 'en');
    return false;
  };
}

import { ApplicationRef, inject } from '@angular/core';
import { listenFirst } from './listen-first';

/**
 * A new page or a deferred block has its listeners at once, but its inputs only from the next
 * render. A tap or a key that comes between the two brings that render forward.
 */
export function renderBeforeInput(): void {
  const application = inject(ApplicationRef);
  // A script's own event may come during a render.
  const render = ({ isTrusted }: Event): void => {
    if (isTrusted) application.tick();
  };
  listenFirst('click', render);
  listenFirst('keydown', render);
}

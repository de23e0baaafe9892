import { DestroyRef, DOCUMENT, inject } from '@angular/core';

/** In the capture phase, which Angular's event bindings don't reach. */
export function listenFirst<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  const document = inject(DOCUMENT);
  document.addEventListener(type, listener, true);
  inject(DestroyRef).onDestroy(() => document.removeEventListener(type, listener, true));
}

import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map } from 'rxjs';

/** Whether there is room for a panel beside the board. The style sheets use the same width. */
export function injectIsWide(): Signal<boolean> {
  const query = matchMedia('(width >= 56rem)');
  const changes = fromEvent(query, 'change').pipe(map(() => query.matches));
  return toSignal(changes, { initialValue: query.matches });
}

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Readies a box for typing, except where that would cover half the game with a keyboard. */
export function focusUnlessTouch(box: HTMLElement): void {
  // A menu changes the word at each arrow key, and the player may not be done with it.
  const isChoosing = document.activeElement instanceof HTMLSelectElement;
  if (!isTouchScreen() && !isChoosing) box.focus({ preventScroll: true });
}

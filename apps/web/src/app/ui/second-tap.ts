import { DOCUMENT, inject } from '@angular/core';
import { listenFirst } from './listen-first';

/** The longest pause between the two halves of a double tap. */
export const DOUBLE_TAP_MS = 500;
/** How far apart, in pixels, the two halves may land. */
const FINGER_DRIFT = 20;
const MOUSE_DRIFT = 3;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  /** What was under and beside the finger, before the tap had any effect. */
  readonly targets: ReadonlySet<Element | null>;
}

/**
 * Drops the second half of a double tap, if it lands on something that wasn't there for the first.
 * It goes by time and place, since a phone may count each half as a single click.
 */
export function guardSecondTaps(): void {
  const document = inject(DOCUMENT);
  let last: Tap | undefined;
  /** Set from a press to its click. A key's click has none, nor has one that a label passes on. */
  let drift: number | undefined;

  function isStray({ clientX, clientY, timeStamp, detail, target }: MouseEvent): boolean {
    if (!last || drift === undefined || detail === 0) return false;
    // The system's own count respects a player who has set a slower double click.
    const isSoon = detail > 1 || timeStamp - last.time < DOUBLE_TAP_MS;
    const isNear = Math.abs(clientX - last.x) <= drift && Math.abs(clientY - last.y) <= drift;
    return isSoon && isNear && !last.targets.has(controlOf(target));
  }

  function tapOf({ clientX: x, clientY: y, timeStamp, target }: MouseEvent, reach: number): Tap {
    const steps = [-reach, 0, reach];
    const around = steps.flatMap((dx) =>
      steps.map((dy) => document.elementFromPoint(x + dx, y + dy)),
    );
    return { x, y, time: timeStamp, targets: new Set([target, ...around].map(controlOf)) };
  }

  listenFirst('keydown', () => (last = undefined));
  listenFirst('pointerdown', ({ pointerType }) => {
    drift = pointerType === 'mouse' ? MOUSE_DRIFT : FINGER_DRIFT;
  });
  // It would move the focus, or open a menu.
  listenFirst('mousedown', (event) => isStray(event) && drop(event));
  listenFirst('click', (event) => {
    if (last && isStray(event)) {
      drop(event);
      // A third tap is no more meant than the second.
      last = { ...last, time: event.timeStamp };
    } else if (drift !== undefined && event.detail > 0) last = tapOf(event, drift);
    drift = undefined;
  });
}

function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest('a, button, label') ?? target;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

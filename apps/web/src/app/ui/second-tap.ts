import { DOCUMENT, inject } from '@angular/core';
import { listenFirst } from './listen-first';

/** The longest pause between the two halves of a double tap. */
export const DOUBLE_TAP_MS = 500;
/** How far apart, in pixels, the two halves may land. */
const FINGER_DRIFT = 20;
const MOUSE_DRIFT = 3;
/** Buttons that stay in place, but that a double tap must press only once. */
const SINGLE_TAP = 'button[data-single-tap], [data-single-tap] button';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  /** What was under and beside the finger, before the tap had any effect. */
  readonly targets: ReadonlySet<Element | null>;
}

/**
 * Drops the second half of a double tap, if it lands on something that wasn't there for the first,
 * or presses a single-tap button again. It goes by time and place, since a phone may count each
 * half as a single click.
 */
export function guardSecondTaps(): void {
  const document = inject(DOCUMENT);
  let last: Tap | undefined;
  let pressed: { readonly control: Element | null; readonly time: number } | undefined;
  /** The pointer that is down. There is none for a click made by a key, or forwarded by a label. */
  let pointer: string | undefined;
  const drift = (): number => (pointer === 'mouse' ? MOUSE_DRIFT : FINGER_DRIFT);

  function isStray({ clientX, clientY, timeStamp, detail, target }: MouseEvent): boolean {
    if (!last || pointer === undefined || detail === 0) return false;
    // `detail` is the system's own count, which respects a player's slower double click.
    const isSoon = detail > 1 || timeStamp - last.time < DOUBLE_TAP_MS;
    const isNear = Math.abs(clientX - last.x) <= drift() && Math.abs(clientY - last.y) <= drift();
    return isSoon && isNear && !last.targets.has(controlOf(target));
  }

  function isRepeat({ timeStamp, detail, target }: MouseEvent): boolean {
    const control = controlOf(target);
    if (control !== pressed?.control || !control?.matches(SINGLE_TAP)) return false;
    return detail > 1 || (pointer !== 'mouse' && timeStamp - pressed.time < DOUBLE_TAP_MS);
  }

  function tapOf({ clientX: x, clientY: y, timeStamp, target }: MouseEvent): Tap {
    const steps = [-drift(), 0, drift()];
    const around = steps.flatMap((dx) =>
      steps.map((dy) => document.elementFromPoint(x + dx, y + dy)),
    );
    return { x, y, time: timeStamp, targets: new Set([target, ...around].map(controlOf)) };
  }

  listenFirst('keydown', () => (last = undefined));
  listenFirst('pointerdown', ({ pointerType }) => (pointer = pointerType));
  // It would move the focus, or open a menu.
  listenFirst('mousedown', (event) => isStray(event) && drop(event));
  listenFirst('click', (event) => {
    if (isStray(event) || isRepeat(event)) {
      drop(event);
      // A third tap is no more meant than the second.
      last &&= { ...last, time: event.timeStamp };
    } else if (pointer !== undefined && event.detail > 0) last = tapOf(event);
    pressed = { control: controlOf(event.target), time: event.timeStamp };
    pointer = undefined;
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

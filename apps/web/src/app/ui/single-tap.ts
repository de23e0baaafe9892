import { Directive, output } from '@angular/core';
import { DOUBLE_TAP_MS } from './second-tap';

/** In place of `click`, for a button that stays put and that a double tap must press only once. */
@Directive({
  selector: '[appSingleTap]',
  host: { '(pointerdown)': 'isFinger = $event.pointerType !== "mouse"', '(click)': 'take($event)' },
})
export class SingleTap {
  readonly appSingleTap = output();

  protected isFinger = false;
  private last = -Infinity;

  protected take({ detail, timeStamp }: MouseEvent): void {
    // The system counts a mouse's clicks, but a phone may count each half as one. A key's has no count.
    const isSoon = this.isFinger && detail > 0 && timeStamp - this.last < DOUBLE_TAP_MS;
    this.last = timeStamp;
    if (detail < 2 && !isSoon) this.appSingleTap.emit();
  }
}

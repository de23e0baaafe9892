import { Directive, DOCUMENT, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { EMPTY, fromEvent, map, merge } from 'rxjs';

/** Less than this is a toolbar that slid away. */
const LEAST_KEYBOARD_PX = 100;

/** Safari lays its keyboard over the page and scrolls that up. This fits a page to what is left. */
@Directive({
  selector: '[appAboveKeyboard]',
  host: {
    '[class.above-keyboard]': 'visible()',
    '[style.max-height.px]': 'visible()?.height',
    '[style.margin-top.px]': 'visible()?.top',
  },
})
export class AboveKeyboard {
  private readonly root = inject(DOCUMENT).documentElement;
  private readonly viewport = inject(DOCUMENT).defaultView?.visualViewport;

  protected readonly visible = toSignal(
    (this.viewport
      ? merge(fromEvent(this.viewport, 'resize'), fromEvent(this.viewport, 'scroll'))
      : EMPTY
    ).pipe(map(() => this.measure())),
  );

  private measure(): { height: number; top: number } | undefined {
    const { height = Infinity, offsetTop = 0, scale = 1 } = this.viewport ?? {};
    // Pinching makes the viewport smaller too.
    const isCovered = this.root.clientHeight - height * scale > LEAST_KEYBOARD_PX && scale < 1.05;
    return isCovered ? { height, top: offsetTop } : undefined;
  }
}

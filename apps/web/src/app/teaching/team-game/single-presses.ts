import { Directive, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { DOUBLE_TAP_MS } from '../../ui/second-tap';

/** A double press counts once on every button inside, even one that stays, as Pass and Undo do. */
@Directive({ selector: '[appSinglePresses]' })
export class SinglePresses {
  private last: { readonly button: Element; readonly time: number } | undefined;

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // In the capture phase, which Angular's event bindings don't reach.
    fromEvent<MouseEvent>(host, 'click', { capture: true })
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.dropIfSecond(event));
  }

  private dropIfSecond(event: MouseEvent): void {
    const button = event.target instanceof Element && event.target.closest('button');
    if (!button) return;
    const isSecond =
      this.last?.button === button &&
      (event.detail === 2 || event.timeStamp - this.last.time < DOUBLE_TAP_MS);
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else this.last = { button, time: event.timeStamp };
  }
}

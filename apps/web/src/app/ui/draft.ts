import { Directive, ElementRef, inject, signal } from '@angular/core';

/**
 * The box in which a move is typed. It stands in for `ngModel`, whose code and second round of
 * change detection would delay every first move.
 */
@Directive({
  selector: 'input[appDraft]',
  host: { enterkeyhint: 'send', '(input)': 'typed.set(box.value)' },
})
export class Draft {
  protected readonly box = inject<ElementRef<HTMLInputElement>>(ElementRef).nativeElement;
  protected readonly typed = signal('');

  readonly text = this.typed.asReadonly();

  write(text: string): void {
    this.box.value = text;
    this.typed.set(text);
  }

  focus(): void {
    this.box.focus();
  }

  /** Readies the box for typing, except where that would cover half the game with a keyboard. */
  invite(): void {
    if (!matchMedia('(pointer: coarse)').matches) this.box.focus({ preventScroll: true });
  }
}

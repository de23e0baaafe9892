import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  type ElementRef,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import { outputToObservable, takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { focusUnlessTouch } from '../../ui/screen';
import { Typing, TypingBox } from '../../ui/typing';
import { Verbatim } from '../../ui/verbatim';

/**
 * Takes typed letters. Outside a text box, a screen reader would keep them as its own commands.
 * The box is not seen, so the blanks of the word board after it show its focus.
 */
@Component({
  selector: 'app-letter-box',
  imports: [TypingBox, Verbatim],
  template: `
    <input
      #box
      appTypingBox
      appVerbatim
      aria-label="Type a letter"
      i18n-aria-label
      (input)="takeText($event)"
      (compositionend)="takeText($event)"
    />
  `,
  host: { class: 'visually-hidden' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LetterBox {
  /** The box takes the focus for each new round. */
  readonly roundId = input.required<string | number>();
  readonly typed = output<string>();

  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');

  constructor() {
    afterRenderEffect(() => {
      this.roundId();
      this.focus();
    });
    outputToObservable(inject(Typing).typed)
      .pipe(takeUntilDestroyed())
      .subscribe((event) => {
        event.preventDefault();
        // eslint-disable-next-line baseline-js/use-baseline -- Where the flag is missing, the key counts.
        if (!event.repeat) this.typed.emit(event.key);
      });
  }

  focus(): void {
    focusUnlessTouch(this.box().nativeElement);
  }

  /** What comes with no key of its own: from an accent's key, braille or a phone's keyboard. */
  protected takeText(event: Event): void {
    // eslint-disable-next-line baseline-js/use-baseline -- Where the flag is missing, the text counts.
    if (event instanceof InputEvent && event.isComposing) return;
    const box = this.box().nativeElement;
    const text = box.value.trim();
    box.value = '';
    if (text) this.typed.emit(text);
  }
}

import { DestroyRef, Directive, DOCUMENT, ElementRef, inject, output } from '@angular/core';
import { charactersOf } from '@engine/words/letters';
import { isTouchScreen } from './screen';

const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';
/** An accent's key, an input method's, and a correction. */
const EDITING_KEYS = ['Dead', 'Process', 'Backspace'];
/** How long a browser waits for the next letter of an option's name. */
const TYPE_AHEAD_MS = 1000;

/** On a game's `<main>`: what is typed goes to the game, whichever control has the focus. */
@Directive({
  selector: '[appTyping]',
  host: {
    '(document:keydown)': 'type($event)',
    '(click)': 'releaseButton($event)',
    '(pointerdown)': 'used = $event.target',
    '(change)': 'used = $event.target',
    '(focusout)': 'forget($event.target)',
  },
})
export class Typing {
  /** A key press that is a character, before the box gets it. */
  readonly typed = output<KeyboardEvent>();
  box: HTMLElement | undefined;

  /** The control that the player has made a choice with, or pointed at. */
  protected used: EventTarget | null = null;
  private typedAheadAt = -Infinity;
  private readonly main = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly document = inject(DOCUMENT);

  protected type(event: KeyboardEvent): void {
    // Named keys such as Enter are longer, and the space bar presses buttons.
    const isCharacter = charactersOf(event.key.trim()).length === 1;
    if (!isCharacter && !EDITING_KEYS.includes(event.key)) return;
    if (isShortcut(event) || this.isDialogOpen()) return;
    if (event.target !== this.box && this.isForField(event)) return;
    // The browser gives the character to whatever has the focus once this event is over.
    this.box?.focus();
    // eslint-disable-next-line baseline-js/use-baseline -- Where the flag is missing, the key counts.
    if (isCharacter && !event.isComposing) this.typed.emit(event);
  }

  /** A clicked button gives up the focus, or Enter would press it again. */
  protected releaseButton({ target, detail: clicks, pointerType }: PointerEvent): void {
    const button = target instanceof Element && target.closest('button:not(dialog *)');
    if (clicks === 0 || !button || this.isDialogOpen()) return;
    if (this.document.activeElement === this.box) return;
    const wouldOpenKeyboard = pointerType === 'touch' || isTouchScreen();
    (this.box && !wouldOpenKeyboard ? this.box : this.main).focus({ preventScroll: true });
  }

  protected forget(control: EventTarget | null): void {
    if (control === this.used) this.used = null;
  }

  /** A menu that was reached by keyboard finds its options by their letters, until one is chosen. */
  private isForField({ target, timeStamp }: KeyboardEvent): boolean {
    if (!(target instanceof HTMLSelectElement)) {
      return target instanceof Element && target.matches(TEXT_FIELDS);
    }
    if (target === this.used && timeStamp - this.typedAheadAt >= TYPE_AHEAD_MS) return false;
    this.typedAheadAt = timeStamp;
    return true;
  }

  private isDialogOpen(): boolean {
    return this.document.querySelector('dialog[open]') !== null;
  }
}

/** The box that takes a game's typing. */
@Directive({ selector: '[appTypingBox]' })
export class TypingBox {
  constructor() {
    const typing = inject(Typing);
    const box = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    typing.box = box;
    inject(DestroyRef).onDestroy(() => {
      if (typing.box === box) typing.box = undefined;
    });
  }
}

function isShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types letters such as ł, as Ctrl and Alt together.
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

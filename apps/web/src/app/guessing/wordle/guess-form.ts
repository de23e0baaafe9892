import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  type ElementRef,
  inject,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { charactersOf, directionOf } from '@engine/words/letters';
import { RoundStore } from '../round/round-store';
import { focusUnlessTouch, isTouchScreen } from '../../ui/screen';
import { TypingBox } from '../../ui/typing';
import { Verbatim } from '../../ui/verbatim';
import { Remarks } from './remarks';
import { WordKeys } from './word-keys';

@Component({
  selector: 'app-guess-form',
  imports: [FormsModule, TypingBox, Verbatim, WordKeys],
  templateUrl: './guess-form.html',
  styleUrl: './guess-form.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessForm {
  /** The guess ended the game, and with it this form. */
  readonly finished = output();

  protected readonly draft = inject(Remarks).draft;
  protected readonly checking = signal<Promise<void> | undefined>(undefined);
  protected readonly isTouch = isTouchScreen();
  /** A device's own keyboard would cover the guesses, so it opens only on request. */
  protected readonly wantsKeyboard = signal(false);
  protected readonly store = inject(RoundStore);
  protected readonly direction = computed(() => directionOf(this.store.round()?.word ?? ''));
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');

  constructor() {
    const roundId = computed(() => this.store.round()?.id);
    afterRenderEffect(() => {
      if (roundId()) focusUnlessTouch(this.box().nativeElement);
    });
    afterRenderEffect(() => this.wantsKeyboard() && this.box().nativeElement.focus());
    inject(DestroyRef).onDestroy(() => this.draft.set(''));
  }

  protected switchKeyboard(): void {
    // A keyboard that is open, or held back, changes only at the next focus.
    this.box().nativeElement.blur();
    this.wantsKeyboard.update((wants) => !wants);
  }

  protected type(letter: string): void {
    this.replaceSelection(letter, 0);
  }

  protected erase(): void {
    const { value, selectionStart, selectionEnd } = this.box().nativeElement;
    const before = charactersOf(value.slice(0, selectionStart ?? 0)).at(-1) ?? '';
    this.replaceSelection('', selectionStart === selectionEnd ? before.length : 0);
  }

  protected async submit(): Promise<void> {
    if (!this.isTouch || this.wantsKeyboard()) this.box().nativeElement.focus();
    while (this.checking()) await this.checking();
    // A second Enter finds the box empty, and must leave the result on screen.
    if (this.draft().trim() === '') return;
    this.checking.set(this.play(this.draft()).finally(() => this.checking.set(undefined)));
  }

  private replaceSelection(text: string, alsoBefore: number): void {
    const box = this.box().nativeElement;
    box.setRangeText(text, (box.selectionStart ?? 0) - alsoBefore, box.selectionEnd ?? 0, 'end');
    this.draft.set(box.value);
  }

  private async play(guess: string): Promise<void> {
    const box = this.box().nativeElement;
    if (!(await this.store.guess(guess))) return;
    // What was typed meanwhile stays, and the next key may come before the next render.
    if (this.draft().startsWith(guess)) this.draft.update((text) => text.slice(guess.length));
    box.value = this.draft();
    if (this.store.status() !== 'playing') this.finished.emit();
  }
}

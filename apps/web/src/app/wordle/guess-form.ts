import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RoundStore } from '../guessing/round/round-store';
import { focusUnlessTouch } from '../ui/screen';
import { TypingBox } from '../ui/typing';
import { Verbatim } from '../ui/verbatim';

@Component({
  selector: 'app-guess-form',
  imports: [FormsModule, TypingBox, Verbatim],
  template: `
    <form class="entry" (ngSubmit)="submit()">
      <input
        #box
        appTypingBox
        appVerbatim
        name="guess"
        enterkeyhint="send"
        aria-label="Your guess"
        placeholder="Your guess"
        [(ngModel)]="draft"
      />
      <button type="submit" [attr.aria-busy]="busy()" class="primary">Guess</button>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessForm {
  /** The guess ended the game, and with it this form. */
  readonly finished = output();

  protected readonly draft = signal('');
  protected readonly busy = signal(false);
  private checking: Promise<void> | undefined;
  private readonly store = inject(RoundStore);
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');

  constructor() {
    const roundId = computed(() => this.store.round()?.id);
    afterRenderEffect(() => {
      if (roundId()) focusUnlessTouch(this.box().nativeElement);
    });
  }

  protected async submit(): Promise<void> {
    this.box().nativeElement.focus();
    while (this.checking) await this.checking;
    // A second Enter finds the box empty, and must leave the result on screen.
    if (this.draft().trim() === '') return;
    this.checking = this.play(this.draft()).finally(() => (this.checking = undefined));
    await this.checking;
  }

  private async play(guess: string): Promise<void> {
    const box = this.box().nativeElement;
    this.busy.set(true);
    const taken = await this.store.guess(guess);
    this.busy.set(false);
    if (!taken) return;
    // What was typed meanwhile stays, and the next key may come before the next render.
    if (this.draft().startsWith(guess)) this.draft.update((text) => text.slice(guess.length));
    box.value = this.draft();
    if (this.store.status() !== 'playing') this.finished.emit();
  }
}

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
    // A second Enter finds the box empty or busy, and must leave the result on screen.
    if (this.draft().trim() === '' || this.busy()) return;
    this.busy.set(true);
    const taken = await this.store.guess(this.draft());
    this.busy.set(false);
    if (!taken) return;
    this.draft.set('');
    if (this.store.status() !== 'playing') this.finished.emit();
  }
}

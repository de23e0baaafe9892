import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { RoundStore } from '../guessing/round-store';
import { Draft } from '../ui/draft';
import { Verbatim } from '../ui/verbatim';

@Component({
  selector: 'app-guess-form',
  imports: [Draft, Verbatim],
  template: `
    <form class="entry" (submit)="submit($event)">
      <input appDraft appVerbatim aria-label="Your guess" placeholder="Your guess" />
      <button type="submit" [attr.aria-busy]="busy()" class="primary">Guess</button>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessForm {
  /** The guess ended the game, and with it this form. */
  readonly finished = output();

  protected readonly busy = signal(false);
  private readonly store = inject(RoundStore);
  private readonly draft = viewChild.required(Draft);

  constructor() {
    const roundId = computed(() => this.store.round()?.id);
    afterRenderEffect(() => {
      if (roundId()) this.draft().invite();
    });
  }

  protected async submit(event: Event): Promise<void> {
    event.preventDefault();
    const draft = this.draft();
    draft.focus();
    // A second Enter finds the box empty or busy, and must leave the result on screen.
    if (draft.text().trim() === '' || this.busy()) return;
    this.busy.set(true);
    const taken = await this.store.guess(draft.text());
    this.busy.set(false);
    if (!taken) return;
    draft.write('');
    if (this.store.status() !== 'playing') this.finished.emit();
  }
}

import { computed, effect, inject, Injectable, Injector, signal, untracked } from '@angular/core';
import { cycleMark, type Round } from '@engine/guessing/round';
import { hasColours } from '@engine/guessing/settings';
import type { Deductions } from '@engine/wordle/deductions';
import { type Notes, notesOf } from '@engine/wordle/notes';
import { Preferences } from '../guessing/preferences';
import { RoundStore } from '../guessing/round-store';
import { SavedRound } from '../guessing/saved-round';
import { messageOf } from '../site/problem';

/** What is known of the letters: the player's marks, and the assist's findings if it is on. */
@Injectable()
export class Notebook {
  private readonly store = inject(RoundStore);
  private readonly saved = inject(SavedRound);
  private readonly settings = inject(Preferences).chosen;
  private readonly injector = inject(Injector);
  private readonly found = signal<{ round: string; deductions: Deductions } | undefined>(undefined);

  /** Changes with each guess and each round, but not with a mark. */
  readonly position = computed(
    () => `${this.store.round()?.id} ${this.store.round()?.guesses.length}`,
  );
  /** Those of the guess before stay up while the next are worked out, since they are still true. */
  readonly deductions = computed(() => {
    const found = this.found();
    const applies = this.settings().assist && found?.round === this.store.round()?.id;
    return applies ? found?.deductions : undefined;
  });
  private readonly marks = computed(() => this.store.round()?.marks);
  readonly notes = computed<Notes>(() => notesOf(this.marks() ?? {}, this.deductions()));
  readonly coloured = computed(() => hasColours(this.settings(), this.store.round()?.kind));

  constructor() {
    effect(() => {
      this.position();
      const round = untracked(this.store.round);
      if (round && this.settings().assist) void this.assist(round);
    });
  }

  mark(letter: string): void {
    const round = this.store.round();
    if (round && !this.notes().certain.has(letter)) {
      this.saved.change(round, (now) => cycleMark(now, letter));
    }
  }

  private async assist(round: Round): Promise<void> {
    try {
      const { Advice } = await import('../guessing/advice/advice');
      this.found.set({
        round: round.id,
        deductions: await this.injector.get(Advice).deduce(round),
      });
    } catch (error) {
      this.store.refusal.set(messageOf(error));
    }
  }
}

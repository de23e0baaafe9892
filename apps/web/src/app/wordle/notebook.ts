import {
  computed,
  effect,
  inject,
  Injectable,
  linkedSignal,
  resource,
  untracked,
} from '@angular/core';
import { hasColours } from '@engine/guessing/settings';
import { showsTheSame, withColours } from '@engine/guessing/shown';
import type { Deductions } from '@engine/wordle/deductions/deduce';
import { type Notes, notesOf } from '@engine/wordle/deductions/notes';
import { Advice } from '../guessing/round/advice';
import { Preferences } from '../guessing/round/preferences';
import { RoundStore } from '../guessing/round/round-store';
import { problemOf } from '../ui/problem';

/** What is known of the letters: the player's marks, and the assist's findings if it is on. */
@Injectable()
export class Notebook {
  private readonly store = inject(RoundStore);
  private readonly settings = inject(Preferences).chosen;
  private readonly advice = inject(Advice);

  /** The round, renewed whenever it shows more of the word, but not with a mark. */
  readonly position = computed(() => this.store.round(), {
    equal: (a, b) => (a && b ? a.id === b.id && showsTheSame(a, b) : a === b),
  });
  private readonly assisted = computed(() =>
    this.settings().assist ? this.position() : undefined,
  );
  private readonly found = resource({
    params: this.assisted,
    loader: ({ params, abortSignal }) => this.advice.deduce(params, abortSignal),
  });
  readonly problem = problemOf(this.found);
  /** Those of the guess before stay up while the next are worked out, since they are still true. */
  readonly deductions = linkedSignal<{ id?: string; latest?: Deductions }, Deductions | undefined>({
    source: () => ({
      id: this.assisted()?.id,
      latest: this.found.hasValue() ? this.found.value() : undefined,
    }),
    computation: ({ id, latest }, before) =>
      latest ?? (before?.source.id === id ? before?.value : undefined),
  }).asReadonly();
  private readonly marks = computed(() => this.store.round()?.marks);
  readonly notes = computed<Notes>(() => notesOf(this.marks() ?? {}, this.deductions()));
  readonly coloured = computed(() => hasColours(this.settings(), this.store.round()?.kind));

  constructor() {
    effect(() => {
      const round = this.store.round();
      const isNews = round && this.coloured() && withColours(round) !== round;
      if (isNews) untracked(() => this.store.noteColours());
    });
  }

  mark(letter: string): void {
    if (!this.notes().certain.has(letter)) this.store.mark(letter);
  }
}

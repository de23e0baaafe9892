import {
  computed,
  effect,
  inject,
  Injectable,
  linkedSignal,
  resource,
  untracked,
} from '@angular/core';
import { helpOf } from '@engine/guessing/settings';
import { extrasShown, showsTheSame, withColours } from '@engine/guessing/shown';
import type { Deductions } from '@engine/guessing/wordle/deductions/deduce';
import { type Notes, notesOf } from '@engine/guessing/wordle/deductions/notes';
import { Advice } from '../round/advice';
import { Preferences } from '../round/preferences';
import { RoundStore } from '../round/round-store';
import { problemOf } from '../../ui/problem';

/** What is known of the letters: the player's marks, and the assist's findings if it is on. */
@Injectable()
export class Notebook {
  private readonly store = inject(RoundStore);
  private readonly preferences = inject(Preferences);
  private readonly advice = inject(Advice);

  readonly help = computed(() => helpOf(this.preferences.chosen(), this.store.round()?.kind));
  /** The round, renewed whenever it shows more of the word, but not with a mark. */
  readonly position = computed(() => this.store.round(), {
    equal: (a, b) => (a && b ? a.id === b.id && showsTheSame(a, b) : a === b),
  });
  /** With nothing shown there is nothing to find, so a first move doesn't wait for the worker. */
  private readonly assisted = computed(() => {
    const round = this.position();
    const hasClues = round && round.guesses.length + extrasShown(round) > 0;
    return hasClues && this.help().assist ? round : undefined;
  });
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
    // New findings redraw every row, and late in a game most guesses bring none.
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  }).asReadonly();
  private readonly marks = computed(() => this.store.round()?.marks);
  readonly notes = computed<Notes>(() => notesOf(this.marks() ?? {}, this.deductions()));

  /** Whether the keys mark their letter instead of typing it. A guess or a new word ends that. */
  readonly isMarking = linkedSignal({ source: this.position, computation: () => false });

  constructor() {
    // Stored at once, since saves with no such choice are taken to be from before the assist.
    if (this.preferences.chosen().assist === undefined) this.preferences.change({ assist: true });
    effect(() => {
      const round = this.store.round();
      const isNews = round && this.help().colours && withColours(round) !== round;
      if (isNews) untracked(() => this.store.noteColours());
    });
  }
}

import { computed, inject, Injectable, linkedSignal, resource, signal } from '@angular/core';
import type { Round } from '@engine/guessing/round';
import type { Claim } from '@engine/guessing/wordle/deductions/grounds';
import { claimAbout } from '@engine/guessing/wordle/deductions/notes';
import { objectionTo } from '@engine/guessing/wordle/objection';
import { shownOf } from '@engine/guessing/wordle/shown';
import { Advice } from '../round/advice';
import { RoundStore } from '../round/round-store';
import { plural } from '../../ui/format';
import { problemOf } from '../../ui/problem';
import { Notebook } from './notebook';
import { describeGrounds, describeMark, describeObjection } from './wording';

interface Remark {
  readonly text: string;
  /** The guesses that it speaks of, which the board points out. */
  readonly guesses?: readonly string[];
}

type Question = (round: Round, signal: AbortSignal) => Remark | Promise<Remark>;

/** The line above the box: the answer to the player's last tap, or a warning about the draft. */
@Injectable()
export class Remarks {
  private readonly store = inject(RoundStore);
  private readonly notebook = inject(Notebook);
  private readonly advice = inject(Advice);

  readonly draft = signal('');

  private readonly shown = computed(() => {
    const round = this.notebook.position();
    return round && this.notebook.help().isOffered ? shownOf(round) : undefined;
  });
  private readonly objection = computed(() => {
    const shown = this.shown();
    return shown && objectionTo(shown, this.draft(), this.notebook.position()?.filter);
  });

  /** Typing clears it, and so does anything new that is shown. */
  private readonly question = linkedSignal({
    source: () => [
      this.notebook.position(),
      this.draft(),
      this.notebook.isMarking(),
      this.store.status(),
    ],
    computation: (): { ask: Question; round: Round } | undefined => undefined,
  });
  private readonly reply = resource({
    params: this.question,
    loader: async ({ params, abortSignal }) => params.ask(params.round, abortSignal),
  });
  private readonly problem = problemOf(this.reply);

  readonly answer = computed(() => {
    if (this.reply.hasValue()) return this.reply.value().text;
    if (this.reply.isLoading()) return '…';
    return this.notebook.isMarking()
      ? $localize`The keys now mark letters: once for in the word, twice for out.`
      : (this.problem() ?? '');
  });
  readonly warning = computed(() => {
    const objection = this.objection();
    return objection && !this.answer() ? describeObjection(objection, this.shown()?.language) : '';
  });
  readonly cited = computed<readonly string[]>(
    () => {
      if (this.question()) return (this.reply.hasValue() && this.reply.value().guesses) || [];
      const objection = this.objection();
      return objection && 'guess' in objection ? [objection.guess] : [];
    },
    { equal: (a, b) => a.join() === b.join() },
  );

  /** A tile at this place, or a key. It is marked, unless it is certain: then the line says why. */
  tap(letter: string, place?: number): void {
    const claim = claimAbout(this.notebook.notes(), letter, place);
    if (claim) return this.explain(claim);
    this.store.mark(letter);
    this.ask(({ marks, language }) => ({ text: describeMark(letter, marks[letter], language) }));
  }

  explain(claim: Claim): void {
    this.ask(async (round, signal) => {
      const grounds = await this.advice.groundsFor(round, claim, signal);
      return { text: describeGrounds(claim, grounds, round.language), guesses: grounds.guesses };
    });
  }

  countWords(): void {
    this.ask(async (round, signal) => {
      const count = await this.advice.wordsLeft(this.store.rules, round, signal);
      return { text: plural(count, $localize`one {# word left.} other {# words left.}`) };
    });
  }

  private ask(ask: Question): void {
    const round = this.store.round();
    this.question.set(round && { ask, round });
  }
}

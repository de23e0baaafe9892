import { ChangeDetectionStrategy, Component, computed, inject, resource } from '@angular/core';
import type { Rules } from '@engine/guessing/game';
import { capitalOf } from '@engine/words/letters';
import { problemOf } from '../../ui/problem';
import { Spoken } from '../../ui/spoken';
import { Advice } from '../round/advice';
import { Par } from '../round/par';
import { RoundStore } from '../round/round-store';
import { GuessMeaning } from './guess-meaning';
import { describeCut, describeResult, describeVerdict } from './verdict-wording';
import { WholeWord } from './whole-word';
import { WordsLeftPlot } from './words-left-plot';

function explain({ scoring }: Rules): string {
  return {
    misses: $localize`Par is the usual misses of a simulated player. Skill, out of 100, is how sensible your letters were, by what you could see. Luck is how well they turned out, where 50 is average.`,
    guesses: $localize`Par is the usual guesses of a simulated player with a short memory. Skill, out of 100, is how sensible your guesses were, by what you could see. Luck is how kind their clues were, where 50 is average.`,
  }[scoring.unit];
}

@Component({
  selector: 'app-review',
  imports: [GuessMeaning, Spoken, WholeWord, WordsLeftPlot],
  templateUrl: './review.html',
  styleUrl: './review.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewPanel {
  private readonly store = inject(RoundStore);
  private readonly advice = inject(Advice);
  private readonly played = computed(() => {
    const round = this.store.round();
    return round?.guesses.length ? round : undefined;
  });

  protected readonly describeCut = describeCut;
  protected readonly describeVerdict = describeVerdict;
  /** The round, if its moves are words. */
  protected readonly wordRound = computed(() =>
    this.store.rules.id === 'wordle' ? this.played() : undefined,
  );
  protected readonly par = inject(Par).value;
  protected readonly result = computed(() => {
    const round = this.played();
    return round && describeResult(this.store.rules, round, this.par());
  });
  protected readonly explanation = explain(this.store.rules);
  protected readonly review = resource({
    params: this.played,
    loader: ({ params, abortSignal }) => this.advice.review(this.store.rules, params, abortSignal),
  });
  private readonly problem = problemOf(this.review);
  protected readonly note = computed(() =>
    this.played()
      ? (this.problem() ?? $localize`Working out your review…`)
      : $localize`You made no guess, so there is nothing to review.`,
  );
  protected readonly wordsLeft = computed(() => {
    const moves = this.review.value()?.moves ?? [];
    return [moves[0]?.wordsBefore ?? 0, ...moves.map(({ wordsAfter }) => wordsAfter)];
  });

  /** A letter is written as on its key, since a small “l” reads as “1”. */
  protected shown(move: string): string {
    return this.store.rules.id === 'twogg' ? capitalOf(move, this.played()?.language) : move;
  }
}

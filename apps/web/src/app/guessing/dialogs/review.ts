import { ChangeDetectionStrategy, Component, computed, inject, resource } from '@angular/core';
import { grouped } from '@engine/phrases';
import { problemOf } from '../../ui/problem';
import { Advice } from '../round/advice';
import { RoundStore } from '../round/round-store';
import { WordsLeftPlot } from './words-left-plot';

const EXPLANATIONS = {
  misses:
    'Skill is how likely your letters were to hit, beside the solver’s; luck is how well they turned out, where 50 is average.',
  guesses:
    'Skill is how far your guesses could be expected to narrow the words, beside the solver’s; luck is how kind their clues were, where 50 is average.',
} as const;

@Component({
  selector: 'app-review',
  imports: [WordsLeftPlot],
  templateUrl: './review.html',
  styles: `
    table {
      border-collapse: collapse;
      font-size: var(--text-s);
    }

    th,
    td {
      padding: var(--space-1);
      border-bottom: 1px solid var(--line);
      text-align: start;
    }

    tr > :nth-child(n + 3) {
      text-align: end;
      white-space: nowrap;
    }
  `,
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

  protected readonly grouped = grouped;
  protected readonly explanation = EXPLANATIONS[this.store.rules.scoring.unit];
  protected readonly review = resource({
    params: this.played,
    loader: ({ params, abortSignal }) => this.advice.review(this.store.rules, params, abortSignal),
  });
  private readonly problem = problemOf(this.review);
  protected readonly note = computed(() =>
    this.played()
      ? (this.problem() ?? 'Working out your review…')
      : 'You made no guess, so there is nothing to review.',
  );
  protected readonly wordsLeft = computed(() => {
    const moves = this.review.value()?.moves ?? [];
    return [moves[0]?.wordsBefore ?? 0, ...moves.map(({ wordsAfter }) => wordsAfter)];
  });
}

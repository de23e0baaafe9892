import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Review } from '@engine/guessing/advisor';
import { grouped } from '@engine/phrases';
import { messageOf } from '../../site/problem';
import { Advice } from '../advice/advice';
import { RoundStore } from '../round-store';
import { WordsLeftPlot } from './words-left-plot';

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
  protected readonly grouped = grouped;
  protected readonly review = signal<Review | undefined>(undefined);
  protected readonly note = signal('Working out your review…');
  protected readonly wordsLeft = computed(() => {
    const moves = this.review()?.moves ?? [];
    return [moves[0]?.wordsBefore ?? 0, ...moves.map(({ wordsAfter }) => wordsAfter)];
  });

  constructor() {
    const { rules, round } = inject(RoundStore);
    const finished = round();
    if (!finished?.guesses.length) {
      this.note.set('You made no guess, so there is nothing to review.');
      return;
    }
    inject(Advice)
      .review(rules.id, finished)
      .then(
        (review) => this.review.set(review),
        (error: unknown) => this.note.set(messageOf(error)),
      );
  }
}

import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Round } from '@engine/guessing/round';
import { plural } from '../ui/format';
import { OutcomeFigures } from './outcome-figures';
import { Par } from './round/par';
import { RoundStore } from './round/round-store';

/** The card of a finished round. It is no live region, since the status announces the result. */
@Component({
  selector: 'app-outcome',
  imports: [OutcomeFigures, RouterLink],
  templateUrl: './outcome.html',
  styleUrl: './outcome.css',
  host: { class: 'card', '[class.won]': 'isWon()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Outcome {
  readonly round = input.required<Round>();

  protected readonly store = inject(RoundStore);
  protected readonly rules = this.store.rules;
  private readonly par = inject(Par).value;

  protected readonly isWon = computed(() => this.rules.status(this.round()) === 'won');
  protected readonly cheer = computed(() => {
    if (!this.isWon()) return $localize`Next time!`;
    const score = this.rules.score(this.round());
    const par = this.par() ?? score;
    if (score === par) return $localize`Well played!`;
    return score < par ? $localize`Brilliant!` : $localize`You got it!`;
  });
  protected readonly hintsUsed = computed(() => {
    const { length } = this.round().hints;
    return plural(length, $localize`=0 {No hints} one {# hint used} other {# hints used}`);
  });
}

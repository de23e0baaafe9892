import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { praiseFor } from '@engine/guessing/praise';
import type { Round } from '@engine/guessing/round';
import { plural } from '../ui/format';
import { LoadFailed } from '../ui/load-state';
import { Spoken } from '../ui/spoken';
import { OutcomeFigures } from './outcome-figures';
import { Par } from './round/par';
import { RoundStore } from './round/round-store';

/** The card of a finished round. The status announces the result, and this adds the meaning. */
@Component({
  selector: 'app-outcome',
  imports: [LoadFailed, OutcomeFigures, RouterLink, Spoken],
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
  protected readonly cheer = computed(
    () =>
      ({
        brilliant: $localize`Brilliant!`,
        good: $localize`Well played!`,
        found: $localize`You got it!`,
        lost: $localize`Next time!`,
      })[praiseFor(this.rules, this.round(), this.par())],
  );
  protected readonly hintsUsed = computed(() => {
    const { length } = this.round().hints;
    return plural(length, $localize`=0 {No hints} one {# hint used} other {# hints used}`);
  });
}

import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { parToBeat } from '@engine/guessing/praise';
import { resultsIn } from '@engine/guessing/results';
import type { Round } from '@engine/guessing/round';
import { statisticsOf } from '@engine/guessing/statistics';
import { defer, fromEvent, map, merge, repeat, timer } from 'rxjs';
import { dailyBank, Languages } from '../core/language/languages';
import { plural } from '../ui/format';
import { Today, untilMidnight } from '../ui/today';
import { Par } from './round/par';
import { RoundStore } from './round/round-store';
import { describeAgainstPar } from './round/result-wording';
import { describeScore } from './round/wording';

const MINUTE = 60_000;

/** The score against par, the streak, and the next daily. */
@Component({
  selector: 'app-outcome-figures',
  imports: [RouterLink],
  templateUrl: './outcome-figures.html',
  styleUrl: './outcome-figures.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OutcomeFigures {
  readonly round = input.required<Round>();

  protected readonly store = inject(RoundStore);
  private readonly rules = this.store.rules;
  private readonly par = inject(Par).value;
  private readonly today = inject(Today).date;
  private readonly results = this.store.resultsInLanguage;
  private readonly route = inject(ActivatedRoute).snapshot;
  private readonly languages = inject(Languages);

  protected readonly score = computed(() => {
    const round = this.round();
    const par = parToBeat(this.rules, round, this.par());
    if (this.rules.status(round) !== 'won') return undefined;
    return {
      value: describeScore(this.rules, round),
      label:
        par === undefined
          ? $localize`:Under a score:your score`
          : describeAgainstPar(this.rules.score(round), par),
    };
  });

  protected readonly streak = computed(() => {
    const { kind } = this.round();
    if (kind === 'archive') return undefined;
    const { streak, bestStreak } = statisticsOf(this.rules, this.results(), kind, this.today());
    const unit =
      kind === 'daily'
        ? $localize`one {# day} other {# days}`
        : $localize`one {# win} other {# wins}`;
    if (bestStreak === 0) return undefined;
    return streak > 0
      ? { value: plural(streak, unit), label: $localize`:Under a count of days or wins:streak` }
      : {
          value: plural(bestStreak, unit),
          label: $localize`:Under a count of days or wins:best streak`,
        };
  });

  /** The daily that the link leads to. A friend's challenge may be in another language. */
  protected readonly isDailyWaiting = computed(() => {
    const { language } = dailyBank(this.route, this.languages);
    const results = resultsIn(this.store.results() ?? [], language);
    return !results.some(({ date }) => date === this.today());
  });

  protected readonly wait = toSignal(
    merge(
      defer(() => timer(MINUTE - (Date.now() % MINUTE))).pipe(repeat()),
      // Timers stand still while a phone sleeps.
      fromEvent(document, 'visibilitychange'),
    ).pipe(map(timeToMidnight)),
    { initialValue: timeToMidnight() },
  );
}

/** Rounded up, so that it never says 0. */
function timeToMidnight(): string {
  const minutes = Math.ceil(untilMidnight(new Date()) / MINUTE);
  return minutes < 60
    ? $localize`${minutes}:minutes: min`
    : $localize`${Math.floor(minutes / 60)}:hours: h ${minutes % 60}:minutes: min`;
}

import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { RoundKind } from '@engine/guessing/round';
import { statisticsOf } from '@engine/guessing/statistics';
import { bankIn, DEFAULT_BANK } from '@engine/words/bank';
import { Backup } from '../../backup/backup';
import { bankName } from '../../ui/format';
import { Today } from '../../ui/today';
import { RoundStore } from '../round/round-store';

@Component({
  selector: 'app-statistics',
  imports: [Backup, FormsModule, RouterLink],
  templateUrl: './statistics.html',
  styleUrl: './statistics.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatisticsPanel {
  private readonly store = inject(RoundStore);
  protected readonly rules = this.store.rules;
  private readonly today = inject(Today).date;

  protected readonly language = bankName(bankIn(this.store.round()?.language) ?? DEFAULT_BANK);
  /** Someone who plays in one language needn't be told which. */
  protected readonly hasOthers =
    (this.store.results() ?? []).length > this.store.resultsInLanguage().length;

  protected readonly kinds: readonly { id: RoundKind; name: string }[] = [
    { id: 'free', name: $localize`Free play` },
    { id: 'daily', name: $localize`Daily` },
    { id: 'archive', name: $localize`Archive` },
    { id: 'evil', name: $localize`Evil` },
    { id: 'challenge', name: $localize`Challenges` },
  ];
  protected readonly kind = signal(this.store.round()?.kind ?? 'free');
  protected readonly statistics = computed(() =>
    statisticsOf(this.rules, this.store.resultsInLanguage(), this.kind(), this.today()),
  );
  protected readonly figures = computed(() => {
    const { played, won, streak, bestStreak } = this.statistics();
    const totals = [
      [$localize`:count of games|:Played`, played],
      [$localize`:count of games|:Won`, won],
    ];
    // Beside the daily's, a streak of past days would only mislead.
    if (this.kind() === 'archive') return totals;
    return [...totals, [$localize`Streak`, streak], [$localize`Best streak`, bestStreak]];
  });
  protected readonly tallest = computed(() =>
    Math.max(1, ...this.statistics().histogram.map(({ wins }) => wins)),
  );
}

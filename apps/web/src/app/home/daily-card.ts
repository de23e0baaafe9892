import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { dailiesOf, type Progress } from '@engine/saves/progress';
import { DayMark } from '../guessing/archive/day-mark';
import { describeDay } from '../guessing/archive/wording';
import { formatDate } from '../ui/format';
import { Emblem } from '../ui/emblem';
import { Today } from '../ui/today';

/** One game's daily: how today stands, the last seven days, and the streak. */
@Component({
  selector: 'app-daily-card',
  imports: [DayMark, Emblem, RouterLink],
  templateUrl: './daily-card.html',
  styleUrl: './daily-card.css',
  host: { class: 'card', '[attr.data-game]': 'progress().rules.id' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyCard {
  readonly progress = input.required<Progress>();

  private readonly today = inject(Today).date;
  protected readonly dailies = computed(() => dailiesOf(this.progress(), this.today()));
  protected readonly isDone = computed(() => 'result' in this.dailies().today);
  protected readonly status = computed(() => {
    const { today, isBehind } = this.dailies();
    if (today.state !== 'waiting') return describeDay(this.progress().rules, today);
    return isBehind ? $localize`Finish the last one` : $localize`Play today’s word`;
  });

  protected initialOf(date: string): string {
    return formatDate(date, { weekday: 'narrow' });
  }
}

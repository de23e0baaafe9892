import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { type Dailies, dayOf, figuresOf, lastWeek } from '@engine/dailies/days';
import { DayMark } from '../dailies/day-mark';
import { describeDay, gameName, invitationTo } from '../dailies/wording';
import { formatDate } from '../ui/format';
import { Emblem } from '../ui/emblem';
import { Today } from '../ui/today';

/** One game's daily: how today stands, the last seven days, and the streak. */
@Component({
  selector: 'app-daily-card',
  imports: [DayMark, Emblem, RouterLink],
  templateUrl: './daily-card.html',
  styleUrl: './daily-card.css',
  host: { class: 'card', '[attr.data-game]': 'dailies().game' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyCard {
  readonly dailies = input.required<Dailies>();

  private readonly today = inject(Today).date;
  private readonly day = computed(() => dayOf(this.dailies(), this.today()));
  protected readonly name = computed(() => gameName(this.dailies().game));
  protected readonly week = computed(() => lastWeek(this.dailies(), this.today()));
  protected readonly figures = computed(() =>
    figuresOf(this.dailies().days.values(), this.today()),
  );
  protected readonly isDone = computed(() => 'result' in this.day());
  protected readonly status = computed(() => {
    const { game, isBehind } = this.dailies();
    if (this.day().state !== 'waiting') return describeDay(game, this.day());
    return isBehind ? $localize`Finish the last one` : invitationTo(game);
  });

  protected initialOf(date: string): string {
    return formatDate(date, { weekday: 'narrow' });
  }
}

import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  Injector,
  input,
  model,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { type Dailies, type Day, dayOf } from '@engine/dailies/days';
import {
  addDays,
  addMonths,
  faultOfDate,
  monthOf,
  nearestDaily,
  weekdayOf,
  weeksOf,
} from '@engine/words/calendar';
import { formatDate, longDate } from '../ui/format';
import { Icon } from '../ui/icon';
import { Today } from '../ui/today';
import { Spoken } from '../ui/spoken';
import { DayMark } from './day-mark';
import { describeDay, describeState } from './wording';

type Cell = Day & { readonly number: number; readonly isOut: boolean; readonly label: string };

const A_MONDAY = '2026-01-05';

const KEY_MOVES: Record<string, (date: string) => string> = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  Home: (date) => addDays(date, -weekdayOf(date)),
  End: (date) => addDays(date, 6 - weekdayOf(date)),
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
};

/** One month of a game's dailies. It is one tab stop, and the arrow keys move within it. */
@Component({
  selector: 'app-calendar',
  imports: [DayMark, Icon, RouterLink, Spoken],
  templateUrl: './calendar.html',
  styleUrl: './calendar.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Calendar {
  readonly dailies = input.required<Dailies>();
  /** The day that takes the focus. Its month is the one shown. */
  readonly cursor = model.required<string>();

  private readonly injector = inject(Injector);
  private readonly grid = viewChild.required<ElementRef<HTMLElement>>('grid');
  protected readonly today = inject(Today).date;
  protected readonly weekdays = Array.from({ length: 7 }, (_, day) =>
    formatDate(addDays(A_MONDAY, day), { weekday: 'short' }),
  );
  /** An adventure can't be lost. */
  protected readonly states = computed(() =>
    (['won', 'lost', 'under-way', 'waiting'] as const).filter(
      (state) => state !== 'lost' || this.dailies().game !== 'adventure',
    ),
  );
  protected readonly describeState = describeState;

  private readonly month = computed(() => monthOf(this.cursor()));
  protected readonly heading = computed(() =>
    formatDate(this.month(), { month: 'long', year: 'numeric' }),
  );
  protected readonly weeks = computed(() =>
    weeksOf(this.month()).map((week) => week.map((date) => (date ? this.cellOf(date) : null))),
  );
  protected readonly tally = computed(() => {
    const days = this.weeks().flatMap((week) => week.filter((cell) => cell?.isOut));
    const won = days.filter((day) => day?.state === 'won').length;
    return $localize`:Of a month’s days:${won}:won: of ${days.length}:days: won`;
  });

  protected canTurn(months: number): boolean {
    return monthOf(this.turned(months)) !== this.month();
  }

  protected turn(months: number): void {
    if (this.canTurn(months)) this.cursor.set(this.turned(months));
  }

  protected move(event: KeyboardEvent, from: string): void {
    const move = KEY_MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.cursor.set(nearestDaily(move(from), this.today()));
    afterNextRender(
      () => this.grid().nativeElement.querySelector<HTMLElement>('[tabindex="0"]')?.focus(),
      { injector: this.injector },
    );
  }

  private turned(months: number): string {
    return nearestDaily(addMonths(this.cursor(), months), this.today());
  }

  private cellOf(date: string): Cell {
    const day = dayOf(this.dailies(), date);
    return {
      ...day,
      number: Number(date.slice(8)),
      isOut: !faultOfDate(date, this.today()),
      label: `${longDate(date)}: ${describeDay(this.dailies().game, day)}`,
    };
  }
}

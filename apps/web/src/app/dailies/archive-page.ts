import { Location } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  input,
  linkedSignal,
  untracked,
  viewChild,
} from '@angular/core';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { dayOf, figuresOf } from '@engine/dailies/days';
import { DAILY_GAMES } from '@engine/dailies/games';
import { dailiesOf } from '@engine/saves/dailies';
import { faultOfDate, monthOf, nearestDaily } from '@engine/words/calendar';
import { dayNumber, isDate } from '@engine/words/daily';
import { foreignName, longDate } from '../ui/format';
import { dailyBank, Languages } from '../core/language/languages';
import { injectDevice } from '../core/saves/device';
import { Today } from '../ui/today';
import { TopBar } from '../ui/top-bar';
import { Calendar } from './calendar';
import { describeDay, describeFault, gameName, invitationTo } from './wording';

@Component({
  selector: 'app-archive-page',
  imports: [Calendar, RouterLink, TopBar],
  templateUrl: './archive-page.html',
  styleUrl: './archive-page.css',
  host: { class: 'page narrow', '[attr.data-game]': 'id()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ArchivePage {
  readonly game = input<string>();
  readonly month = input<string>();
  /** A day to say something of, above its month. */
  readonly date = input<string>();

  private readonly location = inject(Location);
  private readonly route = inject(ActivatedRoute).snapshot;
  private readonly languages = inject(Languages);
  private readonly device = injectDevice();
  private readonly today = inject(Today).date;
  private readonly note = viewChild<ElementRef<HTMLElement>>('note');
  private readonly language = computed(() => dailyBank(this.route, this.languages).language);
  protected readonly games = DAILY_GAMES;
  protected readonly gameName = gameName;
  protected readonly invitationTo = invitationTo;

  protected readonly id = computed(() => DAILY_GAMES.find((id) => id === this.game()) ?? 'twogg');
  protected readonly dailies = computed(() =>
    dailiesOf(this.device(), this.id(), this.language(), this.today()),
  );
  protected readonly dailyLanguage = computed(
    () => this.id() !== 'adventure' && foreignName(this.language()),
  );
  protected readonly cursor = linkedSignal(() => {
    const [asked, today] = [this.date() ?? `${this.month()}-01`, untracked(this.today)];
    return nearestDaily(isDate(asked) ? asked : today, today);
  });
  protected readonly shownMonth = computed(() => monthOf(this.cursor()));

  protected readonly fault = computed(() => {
    const date = this.date();
    const fault = date && faultOfDate(date, this.today());
    return fault && describeFault(fault, date);
  });
  protected readonly day = computed(() => {
    const date = this.date();
    if (!date || this.fault()) return undefined;
    const day = dayOf(this.dailies(), date);
    return {
      caption:
        this.id() === 'adventure'
          ? $localize`Story of ${longDate(date)}:date:`
          : $localize`Daily #${dayNumber(date)}:number: · ${longDate(date)}:date:`,
      summary: describeDay(this.id(), day),
      result: 'result' in day ? day.result : undefined,
    };
  });
  protected readonly figures = computed(() => {
    const { won, streak, bestStreak } = figuresOf(this.dailies().days.values(), this.today());
    return [
      [$localize`Days won`, won],
      [$localize`Streak`, streak],
      [$localize`Best streak`, bestStreak],
    ];
  });

  constructor() {
    // So it is read out, and in view after a tap far down the calendar.
    afterNextRender(() => this.note()?.nativeElement.focus());
  }

  /** The address keeps the month for Back and a reload. To navigate would drop the focus. */
  protected moveTo(date: string): void {
    this.cursor.set(date);
    const address = `/archive/${this.id()}/${monthOf(date)}`;
    const query = new URLSearchParams(this.route.queryParams).toString();
    if (!this.location.isCurrentPathEqualTo(address, query))
      this.location.replaceState(address, query, this.location.getState());
  }
}

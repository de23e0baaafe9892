import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { type Duel, isOwn } from '@engine/friends/book';
import { COLOURS_COST, MOST_POINTS, MOVES_A_POINT, PAR_POINTS } from '@engine/friends/table';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import { BANKS } from '@engine/words/bank';
import { faultOfDate, weekOf } from '@engine/words/calendar';
import { dailyBank, Languages } from '../../core/language/languages';
import { bankName, formatList } from '../../ui/format';
import { KeepsFocus } from '../../ui/keeps-focus';
import { LoadState } from '../../ui/load-state';
import { Today } from '../../ui/today';
import { TopBar } from '../../ui/top-bar';
import { DayTable } from './day-table';
import { FriendGroups } from './friend-groups';
import { FriendList } from './friend-list';
import { Friends } from '../friends';
import { NicknameField } from '../nickname-field';
import { injectPars } from '../pars';
import { PasteResults } from './paste-results';
import { WeekTable } from './week-table';

/** `#/friends` has the table of today and this week, and `#/friends/day/DATE` that of another day. */
@Component({
  selector: 'app-friends-page',
  imports: [
    DayTable,
    FormsModule,
    FriendGroups,
    FriendList,
    KeepsFocus,
    LoadState,
    NicknameField,
    PasteResults,
    RouterLink,
    TopBar,
    WeekTable,
  ],
  templateUrl: './friends-page.html',
  styleUrl: './friends-page.css',
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FriendsPage {
  readonly day = input<string>();

  protected readonly friends = inject(Friends);
  private readonly today = inject(Today).date;
  private readonly opened = dailyBank(inject(ActivatedRoute).snapshot, inject(Languages)).language;
  private readonly own = inject(Languages).bank;

  protected readonly bankName = bankName;
  protected readonly games = GUESSING_GAMES;
  protected readonly scoring = {
    par: PAR_POINTS,
    most: MOST_POINTS,
    colours: COLOURS_COST,
    moves: MOVES_A_POINT,
  };
  protected readonly date = linkedSignal(() => {
    const day = this.day() ?? '';
    return [undefined, 'tomorrow'].includes(faultOfDate(day, this.today())) ? day : this.today();
  });
  protected readonly language = linkedSignal(() => this.opened);
  /** Each language has its own words, and so its own table. */
  protected readonly banks = computed(() => {
    const played = this.friends
      .book()
      .scores.flatMap(({ game, language }) => (game === 'adventure' ? [] : language));
    const offered = [this.opened, this.own().language, ...played];
    return BANKS.filter(({ language }) => offered.includes(language));
  });
  protected readonly pars = injectPars(() =>
    this.friends
      .book()
      .scores.filter(
        ({ language, date }) =>
          language === this.language() && weekOf(date) === weekOf(this.date()),
      )
      .sort((a, b) => Number(b.date === this.date()) - Number(a.date === this.date())),
  );
  protected readonly book = computed(() => ({ ...this.friends.book(), pars: this.pars.known() }));
  protected readonly hasFriends = computed(() => this.book().friends.some((one) => !one.isHidden));
  protected readonly duels = computed(() =>
    this.book()
      .duels.filter((duel) => this.othersIn(duel).length > 0)
      .reverse(),
  );

  constructor() {
    this.friends.keep();
  }

  protected describeOthers(duel: Duel): string {
    return formatList(this.othersIn(duel).map((who) => this.friends.nameOf(who)));
  }

  private othersIn({ from, plays }: Duel): string[] {
    const people = new Set([...(from ? [from] : []), ...plays.map(({ who }) => who)]);
    return [...people].filter((who) => !isOwn(this.book(), who));
  }
}

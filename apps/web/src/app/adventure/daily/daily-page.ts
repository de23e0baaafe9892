import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { BOOK_SAVE } from '@engine/friends/book';
import { MOVES_A_POINT } from '@engine/friends/table';
import { counted } from '@engine/phrases';
import { FRIENDS } from '@engine/players/folders';
import { dayNumber } from '@engine/words/daily';
import { Saves } from '../../core/saves/saves';
import { Rivals } from '../../friends/rivals';
import { DialogButton } from '../../ui/dialog-button';
import { pageLanguage } from '../../ui/format';
import { LoadFailed } from '../../ui/load-state';
import { Today } from '../../ui/today';
import { StoryStore } from '../play/story-store';
import { StoryBoard } from '../story-board';
import { DailyOutcome } from './daily-outcome';
import { DailyStatistics } from './daily-statistics';
import { DailyStore } from './daily-store';
import { dateInEnglish } from './wording';

@Component({
  selector: 'app-daily-page',
  imports: [
    DailyOutcome,
    DailyStatistics,
    DialogButton,
    LoadFailed,
    Rivals,
    RouterLink,
    StoryBoard,
  ],
  providers: [DailyStore, { provide: StoryStore, useExisting: DailyStore }],
  templateUrl: './daily-page.html',
  styleUrl: './daily-page.css',
  host: { class: 'page', 'data-game': 'adventure', lang: 'en' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  protected readonly store = inject(DailyStore);
  protected readonly today = inject(Today).date;
  protected readonly friends = inject(Saves).open(FRIENDS, BOOK_SAVE).value;
  protected readonly language = pageLanguage();
  protected readonly movesAPoint = MOVES_A_POINT;

  protected readonly heading = computed(() => `Daily #${dayNumber(this.store.date())}`);
  protected readonly round = computed(() => ({ date: this.store.date() }));
  protected readonly standing = computed(() => {
    const result = this.store.result();
    const moves = counted((result ?? this.store.game())?.tally.moves ?? 0, 'move');
    const par = result?.par ?? this.store.par();
    return [result ? `Won in ${moves}` : moves, ...(par === undefined ? [] : [`par ${par}`])].join(
      ' · ',
    );
  });
  /** Says which day it is, unless that is today. */
  protected readonly otherDay = computed(() => {
    const date = this.store.date();
    if (date === this.today()) return undefined;
    const { kind } =
      this.store.result() ?? (this.store.isBegun() ? this.store.game() : undefined) ?? {};
    return `${kind === 'daily' ? 'Begun on' : 'From the archive:'} ${dateInEnglish(date)}`;
  });
  protected readonly isTodayWaiting = computed(
    () => !this.store.results().some(({ date }) => date === this.today()),
  );
  /** The result stands in for the controls, unless the player has chosen to play on. */
  protected readonly outcome = computed(() =>
    this.store.view()?.status === 'won' || !this.store.isBegun() ? this.store.result() : undefined,
  );
}

import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { isUntouched } from '@engine/guessing/round';
import { levelChoice, LEVELS } from '@engine/guessing/settings';
import { shortDate } from '@engine/phrases';
import { DEFAULT_BANK } from '@engine/words/bank';
import { dayNumber } from '@engine/words/daily';
import { LoadState } from '../ui/load-state';
import { Lists } from '../words/lists';
import { injectLeaveRound } from './leave-round';
import { Preferences } from './round/preferences';
import { RoundNotes } from './round-notes';
import { RoundStore } from './round/round-store';
import { describeWidening, NO_LIST } from './round/wording';

/** What stands above either board: the instructions (as content), the list and level, and notes. */
@Component({
  selector: 'app-round-intro',
  imports: [LoadState, RoundNotes, RouterLink],
  templateUrl: './round-intro.html',
  styleUrl: './round-intro.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundIntro {
  protected readonly store = inject(RoundStore);
  protected readonly leave = injectLeaveRound();
  protected readonly preferences = inject(Preferences);
  protected readonly lists = inject(Lists);
  protected readonly levels = LEVELS;
  protected readonly builtIn = DEFAULT_BANK.id;

  protected readonly noList = NO_LIST;
  protected readonly edition = computed(() => {
    const { kind, date, progress } = this.store.round() ?? {};
    const isOld = kind === 'archive' || this.store.hasNext();
    if (date) return `Daily #${dayNumber(date)}${isOld ? ` · ${shortDate(date)}` : ''}`;
    if (kind === 'challenge') return 'A friend’s word';
    if (kind === 'evil') return 'Evil';
    return progress && `Word ${progress.dealt} of ${progress.total}`;
  });

  /** It gives its room to the game after the first guess. */
  protected readonly widening = computed(() => {
    const round = this.store.round();
    return round?.asked && isUntouched(round) && describeWidening(round.asked, round.filter);
  });

  protected chooseLevel(place: number): void {
    this.store.choose(levelChoice(LEVELS[place] ?? 'any', this.preferences.list()));
  }

  protected playBuiltIn(): void {
    this.preferences.change({ list: this.builtIn });
    void this.leave.newGame();
  }
}

import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { parToBeat, praiseFor } from '@engine/adventure/daily/praise';
import type { AdventureResult } from '@engine/adventure/daily/results';
import { dayOf, daysOfAdventures, figuresOf } from '@engine/dailies/days';
import { GUESSING_GAMES, GAME_IDS } from '@engine/guessing/registry/games';
import { counted } from '@engine/phrases';
import { dailiesOf } from '@engine/saves/dailies';
import { dailyBank, Languages } from '../../core/language/languages';
import { injectDevice } from '../../core/saves/device';
import { DayShare } from '../../friends/day-share';
import { DialogButton } from '../../ui/dialog-button';
import { pageLanguage } from '../../ui/format';
import { LoadFailed, LoadState } from '../../ui/load-state';
import { Spoken } from '../../ui/spoken';
import { Today } from '../../ui/today';
import { DailyStore } from './daily-store';
import { EditButton } from './edit-button';
import { againstPar } from './wording';

const CHEERS = { brilliant: 'Brilliant!', good: 'Well played!', found: 'You did it!' };

/** The card of a daily that is won: how it went, and where to go from here. */
@Component({
  selector: 'app-daily-outcome',
  imports: [DayShare, DialogButton, EditButton, LoadFailed, LoadState, RouterLink, Spoken],
  templateUrl: './daily-outcome.html',
  styleUrl: './daily-outcome.css',
  host: { class: 'card', role: 'region', 'aria-label': 'Your result' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyOutcome {
  readonly result = input.required<AdventureResult>();

  protected readonly store = inject(DailyStore);
  protected readonly language = pageLanguage();
  protected readonly words = dailyBank(inject(ActivatedRoute).snapshot, inject(Languages)).language;
  private readonly today = inject(Today).date;
  private readonly device = injectDevice();

  protected readonly cheer = computed(() => CHEERS[praiseFor(this.result())]);
  protected readonly help = computed(() => {
    const { hints, undos } = this.result().tally;
    return `${hints ? counted(hints, 'hint') : 'No hints'}, ${undos ? counted(undos, 'undo') : 'no undos'}`;
  });
  protected readonly figures = computed(() => {
    const { tally, kind } = this.result();
    const par = parToBeat(tally.hints, this.result().par);
    const score = {
      value: counted(tally.moves, 'move'),
      label: par === undefined ? 'your score' : againstPar(tally.moves, par),
    };
    const { streak } = figuresOf(daysOfAdventures(this.store.results()), this.today());
    const hasStreak = kind === 'daily' && streak > 0;
    return [score, ...(hasStreak ? [{ value: counted(streak, 'day'), label: 'streak' }] : [])];
  });
  /** Today's words that are still to finish. */
  protected readonly waiting = computed(() =>
    GAME_IDS.filter(
      (game) =>
        !(
          'result' in dayOf(dailiesOf(this.device(), game, this.words, this.today()), this.today())
        ),
    ).map((game) => GUESSING_GAMES[game]),
  );
}

import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { hasPlayed, progressOf, roundsUnderWay, storiesUnderWay } from '@engine/saves/progress';
import { dayOf } from '@engine/dailies/days';
import { DAILY_GAMES } from '@engine/dailies/games';
import { dailiesOf } from '@engine/saves/dailies';
import { adventuresUnderWay } from '@engine/saves/daily-adventures';
import { KINDS, saveOf, savesOf } from '@engine/saves/kinds';
import { countedIn } from '@engine/guessing/results';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import { TRICKY } from '@engine/teaching/practice/saves';
import type { Language } from '@engine/words/letters';
import { timer } from 'rxjs';
import { Stories } from '../adventure/stories/stories';
import { Backup } from '../backup/backup';
import { StorageWarning } from '../core/saves/storage-warning';
import { bankName, foreignName, formatDate, isEnglish } from '../ui/format';
import { LanguageChoice } from '../core/language/language-choice';
import { Languages } from '../core/language/languages';
import { DayShare } from '../friends/day-share';
import { Offline } from '../offline/offline';
import { Playable } from '../core/routing/playable';
import { injectDevice } from '../core/saves/device';
import { DialogButton } from '../ui/dialog-button';
import { Emblem } from '../ui/emblem';
import { LoadFailed } from '../ui/load-state';
import { PlayerLink } from '../ui/player-badge';
import { Today } from '../ui/today';
import { GAMES } from '../ui/top-bar';
import { TrickyLink } from '../teaching/practice/tricky-link';
import { Credits } from './credits';
import { DailyCard } from './daily-card';
import { adventureUnderWay, GamesUnderWay, roundUnderWay, storyUnderWay } from './games-under-way';
import { ReadingSwitch } from '../core/reading/reading-switch';

/** A visitor who stays this long isn't waiting for a game, so the rest of the site can load. */
const LINGER_MS = 3000;

@Component({
  selector: 'app-home-page',
  imports: [
    Backup,
    Credits,
    DailyCard,
    DayShare,
    DialogButton,
    Emblem,
    GamesUnderWay,
    LanguageChoice,
    LoadFailed,
    PlayerLink,
    ReadingSwitch,
    RouterLink,
    StorageWarning,
    TrickyLink,
  ],
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
  host: { class: 'home', '[class.returning]': 'isReturning()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  protected readonly games = inject(GAMES);
  protected readonly isEnglish = isEnglish();
  protected readonly offline = inject(Offline);

  protected readonly bank = inject(Languages).bank;
  private readonly device = injectDevice();
  private readonly stories = inject(Stories);
  protected readonly today = inject(Today).date;

  protected readonly dateline = computed(() =>
    formatDate(this.today(), { weekday: 'long', day: 'numeric', month: 'long' }),
  );
  private readonly inAllLanguages = computed(() =>
    Object.values(GUESSING_GAMES).map((rules) => progressOf(this.device(), rules, Date.now())),
  );
  protected readonly dailies = computed(() =>
    DAILY_GAMES.map((game) => dailiesOf(this.device(), game, this.bank().language, this.today())),
  );
  /** Someone who has only ever played in the page's language needn't be told which. */
  protected readonly dailyLanguage = computed(() => {
    const hasOthers = this.inAllLanguages().some(({ results, rounds }) =>
      [...results, ...rounds.values()].some(
        ({ date, language }) => date && !this.isChosen(language),
      ),
    );
    return hasOthers ? bankName(this.bank()) : foreignName(this.bank().language);
  });
  protected readonly underWay = computed(() => [
    ...storiesUnderWay(this.device()).flatMap(({ story, turns }) => {
      const found = this.stories.find(story);
      return found ? storyUnderWay(found, turns) : [];
    }),
    ...roundsUnderWay(this.inAllLanguages())
      // Today's daily in the chosen language has its card.
      .filter(({ round }) => round.date !== this.today() || !this.isChosen(round.language))
      .map(({ rules, name, round }) => roundUnderWay(rules, name, round, this.bank())),
    ...adventuresUnderWay(this.device())
      .filter(({ date }) => date !== this.today())
      .map(adventureUnderWay),
  ]);
  protected readonly classes = computed(() =>
    savesOf(this.device(), KINDS.joinedClass).map(([, school]) => school),
  );
  protected readonly hasDayToShare = computed(() =>
    this.dailies().some((dailies) => 'result' in dayOf(dailies, this.today())),
  );
  protected readonly hasFriends = computed(
    () => !!saveOf(this.device(), KINDS.friends)?.friends.some(({ isHidden }) => !isHidden),
  );
  protected readonly hasTricky = computed(() => this.device().has(TRICKY));
  protected readonly isReturning = computed(
    () =>
      this.underWay().length > 0 ||
      this.inAllLanguages().some(hasPlayed) ||
      this.dailies().some(({ days }) => days.size > 0),
  );

  constructor() {
    const playable = inject(Playable);
    timer(LINGER_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => playable.reach());
  }

  private isChosen(language: Language): boolean {
    return countedIn(language) === countedIn(this.bank().language);
  }
}

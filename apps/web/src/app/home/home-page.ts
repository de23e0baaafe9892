import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  hasPlayed,
  progressIn,
  progressOf,
  roundsUnderWay,
  storiesUnderWay,
} from '@engine/device/progress';
import { GUESSING_GAMES } from '@engine/registry/games';
import { timer } from 'rxjs';
import { Stories } from '../adventure/stories/stories';
import { Backup } from '../backup/backup';
import { formatDate, isEnglish } from '../language/format';
import { LanguageChoice } from '../language/language-choice';
import { Languages } from '../language/languages';
import { Offline } from '../offline/offline';
import { Playable } from '../routing/playable';
import { injectDevice } from '../storage/device';
import { DialogButton } from '../ui/dialog-button';
import { Emblem } from '../ui/emblem';
import { Icon } from '../ui/icon';
import { LoadFailed } from '../ui/load-state';
import { Today } from '../ui/today';
import { GAMES } from '../ui/top-bar';
import { Credits } from './credits';
import { DailyCard } from './daily-card';
import { GamesUnderWay, roundUnderWay, storyUnderWay } from './games-under-way';

/** A visitor who stays this long isn't waiting for a game, so the rest of the site can load. */
const LINGER_MS = 3000;

@Component({
  selector: 'app-home-page',
  imports: [
    Backup,
    Credits,
    DailyCard,
    DialogButton,
    Emblem,
    GamesUnderWay,
    Icon,
    LanguageChoice,
    LoadFailed,
    RouterLink,
  ],
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
  host: { '[class.returning]': 'isReturning()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HomePage {
  protected readonly games = inject(GAMES);
  protected readonly isEnglish = isEnglish();
  protected readonly offline = inject(Offline);

  private readonly bank = inject(Languages).bank;
  private readonly device = injectDevice();
  private readonly stories = inject(Stories);
  private readonly today = inject(Today).date;

  protected readonly dateline = computed(() =>
    formatDate(this.today(), { weekday: 'long', day: 'numeric', month: 'long' }),
  );
  protected readonly progress = computed(() =>
    Object.values(GUESSING_GAMES).map((rules) =>
      progressIn(progressOf(this.device(), rules, Date.now()), this.bank().language),
    ),
  );
  protected readonly underWay = computed(() => [
    ...storiesUnderWay(this.device()).flatMap(({ story, turns }) => {
      const found = this.stories.find(story);
      return found ? storyUnderWay(found, turns) : [];
    }),
    ...roundsUnderWay(this.progress(), this.today()).map(({ rules, name, round }) =>
      roundUnderWay(rules, name, round),
    ),
  ]);
  protected readonly isReturning = computed(
    () => this.underWay().length > 0 || this.progress().some(hasPlayed),
  );

  constructor() {
    const playable = inject(Playable);
    timer(LINGER_MS)
      .pipe(takeUntilDestroyed())
      .subscribe(() => playable.reach());
  }
}

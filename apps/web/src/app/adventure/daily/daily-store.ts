import { HttpClient } from '@angular/common/http';
import {
  computed,
  effect,
  inject,
  Injectable,
  linkedSignal,
  resource,
  untracked,
} from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { dailyStory } from '@engine/adventure/daily/daily-story';
import { newGame, startedAgain } from '@engine/adventure/daily/game';
import type { Pieces } from '@engine/adventure/daily/pieces';
import {
  ADVENTURE_RESULTS,
  ADVENTURE_RESULTS_SAVE,
  withWin,
} from '@engine/adventure/daily/results';
import { settingOn } from '@engine/adventure/daily/rota';
import { DAILY_SAVE, type DailySave, dailySaveName } from '@engine/adventure/daily/save';
import { countChange, countLine } from '@engine/adventure/daily/tally';
import {
  adventureDate,
  makeRoomForAdventure,
  MOST_UNDER_WAY,
} from '@engine/saves/daily-adventures';
import { DAILY_PREFIX, DATA_FILES } from '@engine/site';
import { dayNumber } from '@engine/words/daily';
import { map, type Observable, of, tap } from 'rxjs';
import { Playable } from '../../core/routing/playable';
import { Library } from '../../core/saves/library';
import { Persistence } from '../../core/saves/persistence';
import { Saves } from '../../core/saves/saves';
import type { StoredValue } from '../../core/saves/stored-value';
import { Notices } from '../../ui/notices';
import { problemOf } from '../../ui/problem';
import { Today } from '../../ui/today';
import type { Change } from '../play/saved-session';
import { StoryStore } from '../play/story-store';
import { ParFinder } from './par-finder';
import { type Move, SavedGame } from './saved-game';

const SET_ASIDE =
  'This day’s save could not be opened. It was set aside, and the story starts again.';

/** The daily adventure of the date in the address, or else today's. */
@Injectable()
export class DailyStore extends StoryStore {
  private readonly http = inject(HttpClient);
  private readonly saves = inject(Saves);
  private readonly library = inject(Library);
  private readonly notices = inject(Notices);
  private readonly playable = inject(Playable);
  private readonly persistence = inject(Persistence);
  private readonly finder = inject(ParFinder);
  private readonly today = inject(Today).date;
  private readonly asked = inject(ActivatedRoute).snapshot.paramMap.get('date');
  private readonly wins = this.saves.open(ADVENTURE_RESULTS, ADVENTURE_RESULTS_SAVE);

  /** At midnight only a game that nobody has begun gives way to the new day's. */
  readonly date = linkedSignal<string, string>({
    source: this.today,
    computation: (today, before) =>
      untracked(() => {
        if (before && this.storedOn(before.value).value()) return before.value;
        return this.asked ?? adventureDate(this.library.read(), today);
      }),
  });
  private readonly opening = rxResource({
    params: this.date,
    stream: ({ params }) => this.open(params).pipe(tap(() => this.playable.reach())),
  });
  private readonly saved = computed(() =>
    this.opening.hasValue() ? this.opening.value() : undefined,
  );

  readonly problem = problemOf(this.opening);
  readonly game = computed(() => this.saved()?.game());
  readonly story = computed(() => this.saved()?.opened()?.story);
  readonly session = computed(() => this.saved()?.opened()?.session);
  readonly isBegun = computed(() => !!this.game()?.playedAt);

  private readonly withoutPar = computed(() =>
    this.game()?.par === undefined ? this.story() : undefined,
  );
  private readonly search = resource({
    params: this.withoutPar,
    loader: ({ params, abortSignal }) => this.finder.parOf(params, abortSignal),
  });
  readonly parProblem = problemOf(this.search);
  readonly par = computed(
    () => this.game()?.par ?? (this.search.hasValue() ? this.search.value() : undefined),
  );

  /** With this game's, even if that could not be stored. */
  readonly results = computed(() => {
    const [results, game] = [this.wins.value() ?? [], this.game()];
    return game ? withWin(results, { ...game, par: this.par() }) : results;
  });
  readonly result = computed(() => this.results().find(({ date }) => date === this.date()));

  constructor() {
    super();
    effect(() => this.saved() && !this.story() && this.reopen());
    effect(() => {
      const [game, par] = [this.game(), this.par()];
      if (game) untracked(() => this.record(game, par));
    });
  }

  get id(): string {
    return DAILY_PREFIX + this.date();
  }

  reopen(): void {
    this.opening.reload();
  }

  retryPar(): void {
    if (this.parProblem()) this.search.reload();
  }

  change(change: Change): void {
    this.make((_, before) => countChange(before, change(before.session)));
  }

  protected play(typed: string): boolean {
    this.retryPar();
    return this.make((story, before) => countLine(story, before, typed));
  }

  private make(move: Move): boolean {
    const isNew = this.game()?.tally.moves === 0;
    const isStored = !!this.saved()?.play(move, this.today());
    if (isNew) this.makeRoom();
    return isStored;
  }

  private makeRoom(): void {
    const { changes, dropped } = makeRoomForAdventure(this.library.read(), this.date());
    if (changes.size === 0 || !this.library.change(() => changes) || dropped.length === 0) return;
    const days = dropped.map((date) => `#${dayNumber(date)}`).join(', ');
    const text = `Only ${MOST_UNDER_WAY} unfinished daily stories are kept, so your moves in ${days} have made way.`;
    this.notices.show(text, undefined, 'en');
  }

  private record(game: DailySave, par: number | undefined): void {
    if (par !== undefined && game.par === undefined) this.saved()?.keepPar(par);
    const before = this.wins.refresh() ?? [];
    const after = withWin(before, { ...game, par });
    if (after === before) return;
    this.wins.update(() => after);
    void this.persistence.request();
  }

  private storedOn(date: string): StoredValue<DailySave> {
    return this.saves.open(dailySaveName(date), DAILY_SAVE);
  }

  /** A saved game needs no pieces. If it is cleared meanwhile, its own story starts again. */
  private open(date: string): Observable<SavedGame> {
    const stored = this.storedOn(date);
    const game = stored.refresh();
    const restarted = game && startedAgain(game);
    const kept = restarted && new SavedGame(stored, restarted);
    if (kept?.opened()) return of(kept);
    return this.http.get<Pieces>(DATA_FILES.dailyPieces(settingOn(date))).pipe(
      map((pieces) => {
        const fresh = newGame(date, dailyStory(date, pieces));
        const saved = new SavedGame(stored, fresh);
        if (stored.refresh() && !saved.opened()) {
          stored.setAside();
          stored.update(() => fresh);
          this.notices.show(SET_ASIDE, undefined, 'en');
        }
        if (!saved.opened()) throw new Error(`The pieces make no story for ${date}.`);
        return saved;
      }),
    );
  }
}

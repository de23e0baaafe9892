import {
  computed,
  DestroyRef,
  effect,
  inject,
  Injectable,
  linkedSignal,
  type Signal,
  signal,
  untracked,
} from '@angular/core';
import { rxResource, takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { abandon, giveUp, type Hint, isUnderWay } from '@engine/guessing/game';
import {
  isSameMove,
  nextHint,
  type NoHint,
  type Placed,
  solverHint,
  withHint,
} from '@engine/guessing/hints';
import { playGuess } from '@engine/guessing/play';
import { RESULTS_SAVE, resultsIn, withResult } from '@engine/guessing/results';
import {
  cycleMark,
  isReplacedAtOnce,
  isReplacedOnOpening,
  hasNext,
  isFromOtherList,
  lacksDefinition,
  mayReplace,
  type Round,
  type RoundSetup,
  startRound,
} from '@engine/guessing/round';
import { ROUND_SAVE, roundNames } from '@engine/guessing/round-save';
import type { Settings } from '@engine/guessing/settings';
import { withColours } from '@engine/guessing/shown';
import { spoilerIn } from '@engine/guessing/spoilers';
import { bankOf } from '@engine/words/bank';
import { EMPTY, filter, firstValueFrom, map, switchMap, tap } from 'rxjs';
import { Playable } from '../../core/routing/playable';
import { Persistence } from '../../core/saves/persistence';
import { Saves } from '../../core/saves/saves';
import { Confirm } from '../../ui/confirm';
import { messageOf, problemOf } from '../../ui/problem';
import { Today } from '../../ui/today';
import { Lists } from '../../core/words/lists';
import { Words } from '../../core/words/words';
import { Advice } from './advice';
import { injectMode, NoWords } from './mode';
import { Preferences, RULES } from './preferences';
import { askAbout, describeNoHint, describeRefusal } from './wording';

/** The round in play. Nothing else writes it, so every finished round is counted. */
@Injectable()
export class RoundStore {
  readonly rules = inject(RULES);
  private readonly modeInPlay = injectMode();
  private readonly preferences = inject(Preferences);
  private readonly words = inject(Words);
  private readonly advice = inject(Advice);
  private readonly playable = inject(Playable);
  private readonly today = inject(Today).date;
  private readonly lists = inject(Lists);
  private readonly persistence = inject(Persistence);
  private readonly confirm = inject(Confirm);
  private readonly page = inject(DestroyRef);
  private readonly saves = inject(Saves);
  private readonly saved = this.saves.open(`${this.rules.id}.${this.modeInPlay.save}`, ROUND_SAVE);
  private readonly finished = this.saves.open(`${this.rules.id}.results`, RESULTS_SAVE);

  readonly mode = this.modeInPlay.name;
  readonly round = this.saved.value;
  readonly results = this.finished.value;
  /** Those that this round is counted with. */
  readonly resultsInLanguage = computed(() =>
    resultsIn(this.results() ?? [], this.round()?.language),
  );
  readonly status = this.ofRound((round) => this.rules.status(round));
  readonly isUnderWay = this.ofRound((round) => isUnderWay(this.rules, round));
  readonly hasNext = this.ofRound((round) => hasNext(round, this.today()));
  readonly isFromOtherList = this.ofRound((round) =>
    isFromOtherList(round, this.preferences.list()),
  );
  /** A list that someone has set is being played, so nothing should lead the player away. */
  readonly isOnSetList = this.ofRound(
    ({ list }) => this.mode === 'free' && !bankOf(list ?? this.preferences.list()),
  );

  /** Set to ask for a new round. It holds the round that the new one is to replace. */
  private readonly request = signal<{ whenAsked: Round | undefined } | undefined>(undefined);
  private readonly draw = rxResource({
    params: this.request,
    stream: ({ params }) =>
      this.modeInPlay.draw().pipe(
        // A newer request cancels this one only at the next frame.
        tap((setup) => params === this.request() && this.begin(params.whenAsked, setup)),
      ),
  });
  readonly isDrawing = this.draw.isLoading;
  /** Why no word could be drawn. */
  readonly problem = problemOf(this.draw);
  readonly hasNoWords = computed(() => {
    const error = this.draw.error();
    return error instanceof NoWords && error.list === this.preferences.list();
  });

  private readonly refused = linkedSignal({
    source: this.round,
    computation: (): string | null => null,
    // The same refusal again is announced again.
    equal: () => false,
  });
  /** Why the last guess or hint was refused. Any move clears it. */
  readonly refusal = this.refused.asReadonly();

  private readonly hintAsked = signal<Round | undefined>(undefined);
  /** The turn for which a hint is being worked out. */
  readonly hintAwaitedAt = this.ofRound(({ id }) => {
    const asked = this.hintAsked();
    return asked?.id === id ? asked.guesses.length : undefined;
  });

  /** The kind of hint that the player has turned down. Any move clears it. */
  private readonly declined = linkedSignal({
    source: this.round,
    computation: (): Hint['kind'] | undefined => undefined,
  });
  readonly hintOnOffer = this.ofRound((round) => nextHint(this.rules, round, [], this.declined()));

  /** Guesses wait their turn, since one may have to wait for a word list. */
  private lastGuess = Promise.resolve(false);

  constructor() {
    this.countEarlierRounds();
    const round = this.saved.refresh();
    const [list, filter] = [this.preferences.list(), this.preferences.filter()];
    const wanted = { today: this.today(), list, filter };
    if (!round || isReplacedOnOpening(this.rules, round, wanted)) this.newGame();
    else this.playable.reach();

    const isOutdated = this.ofRound((now) => isReplacedAtOnce(now, this.today()));
    // There is also no round once it has been cleared from storage.
    effect(() => isOutdated() !== false && untracked(() => this.newGame()));
    this.followList();
    this.fillInDefinitions();
  }

  /** Catches up with another tab. */
  refresh(): Round | undefined {
    this.finished.refresh();
    return this.saved.refresh();
  }

  /** Asked again while a word is on its way, it still starts one game. */
  newGame(): void {
    if (!this.isDrawing()) this.request.set({ whenAsked: this.saved.refresh() });
  }

  /** For a setting that decides the word. It takes effect at once unless that would cost a game. */
  choose(change: Settings): void {
    this.preferences.change(change);
    this.refresh();
    // A word that is on its way was asked for with the old setting.
    if (this.mode === 'free' && (this.isDrawing() || !this.isUnderWay())) {
      this.request.set({ whenAsked: this.saved.refresh() });
    }
  }

  /** Tells whether the guess was taken. */
  guess(input: string): Promise<boolean> {
    const round = this.round();
    if (!round || this.isDrawing()) return Promise.resolve(false);
    return (this.lastGuess = this.lastGuess.then(() => this.play(round, input)));
  }

  giveUp(): void {
    this.change(this.round(), (round) => giveUp(this.rules, round));
  }

  mark(letter: string): void {
    this.change(this.round(), (round) => cycleMark(round, letter));
  }

  /** Help goes on knowing these colours after they are switched off. */
  noteColours(): void {
    this.change(this.round(), withColours);
  }

  async hint(): Promise<void> {
    const round = this.saved.refresh();
    if (!round || this.hintAwaitedAt() !== undefined) return;
    const refuse = (reason: string): void => {
      if (this.saved.refresh()?.id === round.id) this.refused.set(reason);
    };
    this.hintAsked.set(round);
    try {
      const hint = await this.findHint(round);
      if (typeof hint === 'string') refuse(describeNoHint(hint));
      else if (await this.mayShow(hint, round)) {
        this.change(round, (now) => withHint(now, hint, round));
        if (round.hints.some((old) => isSameMove(old, hint)))
          refuse($localize`The solver’s move is the same, so it counts once.`);
      }
    } catch (error) {
      refuse(messageOf(error));
    } finally {
      if (this.hintAsked() === round) this.hintAsked.set(undefined);
    }
  }

  private async play(seen: Round, input: string): Promise<boolean> {
    try {
      const vocabulary = await this.words.vocabularyFor(seen, this.preferences.chosen());
      const round = this.saved.refresh();
      if (round?.id !== seen.id || this.status() !== 'playing') return false;
      const played = playGuess(this.rules, round, input, vocabulary);
      if (played.ok) this.write(played.value);
      else this.refused.set(describeRefusal(played.error));
      return played.ok;
    } catch (error) {
      this.refused.set(messageOf(error));
      return false;
    }
  }

  private async findHint(asked: Round): Promise<Hint | NoHint> {
    const round = { ...asked, definition: await firstValueFrom(this.words.definitionOf(asked)) };
    const declined = this.declined();
    const placed = await this.placedIn(round, nextHint(this.rules, round, [], declined));
    const step = nextHint(this.rules, round, placed, declined);
    if (step !== 'solver') return step;
    const move = await this.advice.bestMove(this.rules, round);
    return move ? solverHint(round, move) : 'guess-first';
  }

  /** The places that the clues settle, if this hint is about one. A letter is true without them. */
  private async placedIn(round: Round, hint: Hint | string): Promise<Placed | undefined> {
    if (typeof hint === 'string' || !('place' in hint) || round.guesses.length === 0) return [];
    return (await this.advice.deduce(round).catch(() => undefined))?.placed;
  }

  /** A hint that could give the word away needs the player's consent. */
  private async mayShow(hint: Hint, asked: Round): Promise<boolean> {
    const placed = await this.placedIn(withHint(asked, hint, asked), hint);
    const spoiler = spoilerIn(this.rules, asked, hint, placed);
    if (!spoiler) return true;
    // The player may have moved on while it was worked out.
    const now = this.saved.refresh();
    if (this.page.destroyed || now?.id !== asked.id || withHint(now, hint, asked) === now)
      return false;
    this.hintAsked.set(undefined);
    const agrees = await this.confirm.ask(askAbout(spoiler));
    if (!agrees) this.declined.set(hint.kind);
    return agrees;
  }

  private begin(whenAsked: Round | undefined, setup: RoundSetup): void {
    const round = this.saved.refresh();
    if (mayReplace(whenAsked, round, setup)) {
      if (round) this.write(abandon(this.rules, round));
      this.write(startRound(this.rules, setup, round));
    }
    this.playable.reach();
  }

  /** An own list can change at any time. A site's list can only have changed between visits. */
  private followList(): void {
    const resumed = this.round()?.id;
    toObservable(computed(() => ({ round: this.round(), lists: this.lists.all() })))
      .pipe(
        switchMap(({ round }) => {
          const isFresh = round?.kind !== 'challenge' && round?.id !== resumed;
          if (!round || (isFresh && this.lists.isOnApi(round.list ?? ''))) return EMPTY;
          return this.words.follow(round).pipe(map((update) => ({ round, update })));
        }),
        takeUntilDestroyed(),
      )
      .subscribe(({ round, update }) => update(round) !== round && this.change(round, update));
  }

  /** A word from the page's copy comes without one. If it can't be had, the next move tries again. */
  private fillInDefinitions(): void {
    toObservable(this.round)
      .pipe(
        filter((round): round is Round => !!round && lacksDefinition(this.rules, round)),
        switchMap((round) =>
          this.words.definitionOf(round).pipe(map((definition) => ({ round, definition }))),
        ),
        filter(({ definition }) => definition !== null),
        takeUntilDestroyed(),
      )
      .subscribe(({ round, definition }) => this.change(round, (now) => ({ ...now, definition })));
  }

  /** Does nothing if another round has taken this one's place, here or in another tab. */
  private change(seen: Round | undefined, change: (round: Round) => Round): void {
    const round = this.saved.refresh();
    if (round && round.id === seen?.id) this.write(change(round));
  }

  /** While a result is unwritten, the finished round stays in storage, to be counted from there. */
  private write(round: Round): void {
    if (this.finished.flush()) this.saved.update(() => round);
    else this.saved.setInMemory(round);
    if (this.count(round)) void this.persistence.request();
  }

  /** Tells whether the round is over and its result is stored. */
  private count(round: Round | undefined): boolean {
    if (!round || this.rules.status(round) === 'playing') return false;
    return this.finished.update((results = []) =>
      withResult(results, this.rules, round, Date.now()),
    );
  }

  private countEarlierRounds(): void {
    for (const name of this.saves.names()) {
      if (roundNames(this.rules.id).test(name))
        this.count(this.saves.open(name, ROUND_SAVE).refresh());
    }
  }

  private ofRound<T>(derive: (round: Round) => T): Signal<T | undefined> {
    return computed(() => {
      const round = this.round();
      return round && derive(round);
    });
  }
}

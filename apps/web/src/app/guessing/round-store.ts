import {
  computed,
  DestroyRef,
  effect,
  inject,
  Injectable,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { abandon, giveUp } from '@engine/guessing/game';
import { isUnderWay, type Round, type RoundSetup, startRound } from '@engine/guessing/round';
import type { Settings } from '@engine/guessing/settings';
import { BUILT_IN_LIST } from '@engine/words/word';
import { finalize, firstValueFrom } from 'rxjs';
import { Playable } from '../site/playable';
import { messageOf } from '../site/problem';
import { BuiltInWords } from '../words/built-in-words';
import { MODE } from './modes/mode';
import { Preferences } from './preferences';
import { Referee } from './referee';
import { RULES } from './rules';
import { SavedRound } from './saved-round';

/** The round in play, and the player's moves in it. */
@Injectable()
export class RoundStore {
  readonly rules = inject(RULES);
  readonly mode = inject(MODE);
  private readonly saved = inject(SavedRound);
  private readonly referee = inject(Referee);
  private readonly preferences = inject(Preferences);
  private readonly builtIn = inject(BuiltInWords);
  private readonly playable = inject(Playable);
  private readonly destroyRef = inject(DestroyRef);
  /** Guesses wait their turn, since one may have to wait for a word list. */
  private lastGuess = Promise.resolve(false);

  readonly round = this.saved.round;
  readonly status = computed(() => {
    const round = this.round();
    return round && this.rules.status(round);
  });
  readonly hasNext = computed(() => {
    const round = this.round();
    return !round || this.mode.hasNext(round);
  });
  readonly drawing = signal(false);
  readonly problem = signal<string | null>(null);
  /** Why the last request was refused. Any move clears it. */
  readonly refusal = linkedSignal({ source: this.round, computation: (): string | null => null });

  constructor() {
    if (!this.round() || this.isOldDaily() || this.isFromOldList()) this.newGame();
    else this.begin();
    effect(() => {
      // At midnight, an untouched daily gives way by itself. A result stays to be read.
      if (this.isOldDaily() && this.status() === 'playing') untracked(() => this.newGame());
    });
  }

  /** Tells whether the guess was taken. */
  guess(input: string): Promise<boolean> {
    const round = this.round();
    if (!round || this.drawing()) return Promise.resolve(false);
    return (this.lastGuess = this.lastGuess.then(() => this.play(round, input)));
  }

  giveUp(): void {
    const round = this.round();
    if (round) this.saved.change(round, (now) => giveUp(this.rules, now));
    void this.define();
  }

  newGame(): void {
    if (this.drawing()) return;
    const before = this.saved.latest();
    this.drawing.set(true);
    this.problem.set(null);
    this.mode
      .draw()
      .pipe(
        finalize(() => this.drawing.set(false)),
        takeUntilDestroyed(this.destroyRef),
      )
      .subscribe({
        next: (setup) => this.replace(before, setup),
        error: (error: unknown) => this.problem.set(messageOf(error)),
      });
  }

  /** For a setting that decides the word. It takes effect at once unless that would cost a game. */
  choose(change: Settings): void {
    this.preferences.change(change);
    const round = this.round();
    if (this.mode.name === 'free' && !(round && isUnderWay(this.rules, round))) this.newGame();
  }

  /** Adds the definition that the page's copy of the bank leaves out. A reload tries again. */
  async define(): Promise<void> {
    const round = this.round();
    if (round?.definition !== null || round.list !== BUILT_IN_LIST.id) return;
    if (round.kind === 'evil' && this.status() === 'playing') return;
    const definition = await firstValueFrom(this.builtIn.definitionOf(round.word)).catch(
      () => null,
    );
    if (definition !== null) this.saved.change(round, (now) => ({ ...now, definition }));
  }

  private isOldDaily(): boolean {
    const round = this.round();
    return (
      !!round && this.mode.name === 'daily' && this.hasNext() && !isUnderWay(this.rules, round)
    );
  }

  private isFromOldList(): boolean {
    const round = this.round();
    const isOld = this.mode.name === 'free' && round?.list !== this.preferences.list();
    return isOld && !!round && !isUnderWay(this.rules, round);
  }

  private async play(seen: Round, input: string): Promise<boolean> {
    try {
      const judge = await this.referee.judgeFor(seen);
      const round = this.saved.latest();
      if (round?.id !== seen.id || this.rules.status(round) !== 'playing') return false;
      const played = judge(round, input);
      if (played.ok) this.saved.replace(played.value);
      else this.refusal.set(played.error);
      if (this.status() !== 'playing') void this.define();
      return played.ok;
    } catch (error) {
      this.refusal.set(messageOf(error));
      return false;
    }
  }

  private replace(before: Round | undefined, setup: RoundSetup): void {
    const round = this.saved.latest();
    // Another tab may have played on, or started this very daily, while the word was on its way.
    const unmoved = round?.id === before?.id && round?.guesses.length === before?.guesses.length;
    if (unmoved && round?.id !== setup.id) {
      if (round) this.saved.replace(abandon(this.rules, round));
      this.saved.replace(startRound(this.rules, setup, round));
    }
    this.begin();
  }

  private begin(): void {
    this.playable.reach();
    void this.define();
  }
}

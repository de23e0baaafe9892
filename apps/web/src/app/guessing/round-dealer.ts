import { computed, DestroyRef, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { abandon } from '@engine/guessing/game';
import { isUnderWay, type Round, type RoundSetup, startRound } from '@engine/guessing/round';
import type { Settings } from '@engine/guessing/settings';
import { finalize, type Subscription } from 'rxjs';
import { Playable } from '../site/playable';
import { messageOf } from '../site/problem';
import { MODE } from './modes/mode';
import { Preferences } from './preferences';
import { RULES } from './rules';
import { SavedRound } from './saved-round';

/** Decides when there is a new round, and brings its word. */
@Injectable()
export class RoundDealer {
  private readonly rules = inject(RULES);
  private readonly mode = inject(MODE);
  private readonly saved = inject(SavedRound);
  private readonly preferences = inject(Preferences);
  private readonly playable = inject(Playable);
  private readonly destroyRef = inject(DestroyRef);
  private pending: Subscription | undefined;

  readonly drawing = signal(false);
  readonly problem = signal<string | null>(null);
  readonly hasNext = computed(() => {
    const round = this.saved.round();
    return !round || this.mode.hasNext(round);
  });
  /** Another list has been chosen since this round began. */
  readonly isFromOldList = computed(() => {
    const round = this.saved.round();
    return !!round && this.mode.name === 'free' && round.list !== this.preferences.list();
  });
  private readonly isOldDaily = computed(() => this.mode.name === 'daily' && this.hasNext());

  constructor() {
    const isOutdated = this.isOldDaily() || this.isFromOldList();
    if (!this.saved.round() || (isOutdated && this.isFreeToGo())) this.newGame();
    else this.begin();
    effect(() => {
      // At midnight, an untouched daily gives way by itself. A result stays to be read.
      const isUntouched = this.saved.status() === 'playing' && this.isFreeToGo();
      if (this.isOldDaily() && isUntouched) untracked(() => this.newGame());
    });
  }

  /** Asked again while a word is on its way, it still starts one game. */
  newGame(): void {
    if (!this.drawing()) this.draw();
  }

  /** For a setting that decides the word. It takes effect at once unless that would cost a game. */
  choose(change: Settings): void {
    this.preferences.change(change);
    // A word that is on its way was asked for with the old setting.
    if (this.mode.name === 'free' && (this.drawing() || this.isFreeToGo())) this.draw();
  }

  private draw(): void {
    this.pending?.unsubscribe();
    const before = this.saved.latest();
    this.drawing.set(true);
    this.problem.set(null);
    this.pending = this.mode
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

  private isFreeToGo(): boolean {
    const round = this.saved.round();
    return !round || !isUnderWay(this.rules, round);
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
    void this.saved.fetchDefinition();
  }
}

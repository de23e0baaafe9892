import { computed, DestroyRef, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { giveUp } from '@engine/guessing/game';
import { type Drawn, type Round, ROUND_SAVE, startRound } from '@engine/guessing/round';
import type { Settings } from '@engine/guessing/settings';
import { BUILT_IN_LIST } from '@engine/words/word';
import { finalize, onErrorResumeNext } from 'rxjs';
import { messageOf } from '../site/problem';
import { Playable } from '../site/playable';
import { newId } from '../storage/new-id';
import { Saves } from '../storage/saves';
import { BuiltInWords } from '../words/built-in-words';
import { WordSource } from '../words/word-source';
import { Preferences } from './preferences';
import { RULES } from './rules';

/** The round in play. Each guessing game's page provides one, with its own rules. */
@Injectable()
export class RoundStore {
  readonly rules = inject(RULES);
  private readonly words = inject(WordSource);
  private readonly builtIn = inject(BuiltInWords);
  private readonly playable = inject(Playable);
  private readonly destroyRef = inject(DestroyRef);
  private readonly slot = inject(Saves).slot(`${this.rules.id}.free`, ROUND_SAVE);
  private readonly preferences = inject(Preferences);

  readonly round = this.slot.value;
  readonly status = computed(() => {
    const round = this.round();
    return round && this.rules.status(round);
  });

  readonly drawing = signal(false);
  readonly problem = signal<string | null>(null);
  /** Why the last guess was refused. Any move clears it. */
  readonly refusal = linkedSignal({ source: this.round, computation: (): string | null => null });

  constructor() {
    if (this.round()) this.begin();
    else this.newGame();
  }

  /** Tells whether the guess was taken. */
  guess(input: string): boolean {
    const round = this.slot.refresh();
    if (!round || this.drawing()) return false;
    const result = this.rules.guess(round, input);
    if (result.ok) this.slot.update(() => result.value);
    else this.refusal.set(result.error);
    return result.ok;
  }

  giveUp(): void {
    this.slot.update((round) => round && giveUp(this.rules, round));
  }

  newGame(): void {
    if (this.drawing()) return;
    const before = this.slot.refresh();
    this.drawing.set(true);
    this.problem.set(null);
    this.words
      .draw(this.rules.id, this.preferences.list(), this.preferences.filter())
      .pipe(
        finalize(() => this.drawing.set(false)),
        takeUntilDestroyed(this.destroyRef),
      )
      .subscribe({
        next: (drawn) => this.replace(before, drawn),
        error: (error: unknown) => this.problem.set(messageOf(error)),
      });
  }

  /** Takes effect at once unless that would cost the player a game. */
  choose(change: Settings): void {
    this.preferences.change(change);
    if (!this.round()?.guesses.length || this.status() !== 'playing') this.newGame();
  }

  private replace(before: Round | undefined, drawn: Drawn): void {
    this.slot.update((round) => {
      // Another tab may have played on while the word was on its way.
      const moved = round?.id !== before?.id || round?.guesses.length !== before?.guesses.length;
      return moved ? round : startRound(this.rules, { ...drawn, id: newId() }, round);
    });
    this.begin();
  }

  private begin(): void {
    this.playable.reach();
    const round = this.round();
    if (round?.definition !== null || round.list !== BUILT_IN_LIST.id) return;
    // The game is whole without its definition, and a reload tries again.
    onErrorResumeNext(this.builtIn.definitionOf(round.word)).subscribe((definition) =>
      this.slot.update((now) => (now?.id === round.id ? { ...now, definition } : now)),
    );
  }
}

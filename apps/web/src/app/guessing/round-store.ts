import { inject, Injectable, linkedSignal } from '@angular/core';
import { giveUp } from '@engine/guessing/game';
import type { Round } from '@engine/guessing/round';
import { messageOf } from '../site/problem';
import { MODE } from './modes/mode';
import { Referee } from './referee';
import { RoundDealer } from './round-dealer';
import { RULES } from './rules';
import { SavedRound } from './saved-round';

/** The round in play, and the player's moves in it. */
@Injectable()
export class RoundStore {
  readonly rules = inject(RULES);
  readonly mode = inject(MODE);
  readonly dealer = inject(RoundDealer);
  private readonly saved = inject(SavedRound);
  private readonly referee = inject(Referee);
  /** Guesses wait their turn, since one may have to wait for a word list. */
  private lastGuess = Promise.resolve(false);

  readonly round = this.saved.round;
  readonly status = this.saved.status;
  /** Why the last request was refused. Any move clears it. */
  readonly refusal = linkedSignal({ source: this.round, computation: (): string | null => null });

  /** Tells whether the guess was taken. */
  guess(input: string): Promise<boolean> {
    const round = this.round();
    if (!round || this.dealer.drawing()) return Promise.resolve(false);
    return (this.lastGuess = this.lastGuess.then(() => this.play(round, input)));
  }

  giveUp(): void {
    const round = this.round();
    if (round) this.saved.change(round, (now) => giveUp(this.rules, now));
    void this.saved.fetchDefinition();
  }

  private async play(seen: Round, input: string): Promise<boolean> {
    try {
      const judge = await this.referee.judgeFor(seen);
      const round = this.saved.latest();
      if (round?.id !== seen.id || this.status() !== 'playing') return false;
      const played = judge(round, input);
      if (played.ok) this.saved.replace(played.value);
      else this.refusal.set(played.error);
      if (this.status() !== 'playing') void this.saved.fetchDefinition();
      return played.ok;
    } catch (error) {
      this.refusal.set(messageOf(error));
      return false;
    }
  }
}

import { inject, Injectable } from '@angular/core';
import { Confirm, type Question } from '../../ui/confirm';
import { RoundStore } from './round-store';

/**
 * The player's ways out of a round. They ask first when leaving is a loss, and only then. Each
 * tells whether the player went ahead.
 */
@Injectable()
export class LeaveRound {
  private readonly store = inject(RoundStore);
  private readonly confirm = inject(Confirm);

  async giveUp(): Promise<boolean> {
    if (!this.isStillPlaying(this.store.round()?.id)) return false;
    const agrees = await this.ask({
      question: $localize`Give up?`,
      detail: $localize`You will see the word, and this game will count as a loss.`,
      yes: $localize`Yes, give up`,
    });
    if (agrees) this.store.giveUp();
    return agrees;
  }

  async newGame(): Promise<boolean> {
    if (this.store.isDrawing()) return false;
    this.store.refresh();
    const agrees =
      !this.store.isUnderWay() ||
      (await this.ask({
        question: $localize`Leave this game for a new one?`,
        detail: $localize`You have made a guess, so it will count as a loss.`,
        yes: $localize`Yes, leave it`,
      }));
    if (agrees) this.store.newGame();
    return agrees;
  }

  /** Another tab may end or replace the round while the question is open. */
  private async ask(question: Omit<Question, 'no'>): Promise<boolean> {
    const id = this.store.round()?.id;
    const agrees = await this.confirm.ask({ ...question, no: $localize`Keep playing` });
    return agrees && this.isStillPlaying(id);
  }

  private isStillPlaying(id: string | undefined): boolean {
    return this.store.refresh()?.id === id && this.store.status() === 'playing';
  }
}

import { inject } from '@angular/core';
import { Confirm, type Question } from '../ui/confirm';
import { RoundStore } from './round/round-store';

function aboutGivingUp(): Question {
  return {
    question: $localize`Give up?`,
    detail: $localize`You will see the word, and this game will count as a loss.`,
    yes: $localize`Yes, give up`,
    no: $localize`Keep playing`,
  };
}

function aboutLeaving(): Question {
  return {
    question: $localize`Leave this game for a new one?`,
    detail: $localize`You have made a guess, so it will count as a loss.`,
    yes: $localize`Yes, leave it`,
    no: $localize`Keep playing`,
  };
}

/** Each tells whether the player went ahead. */
export interface LeaveRound {
  readonly giveUp: () => Promise<boolean>;
  readonly newGame: () => Promise<boolean>;
}

/** The player's ways out of a round. They ask first when leaving is a loss, and only then. */
export function injectLeaveRound(): LeaveRound {
  const [store, confirm] = [inject(RoundStore), inject(Confirm)];

  /** Another tab may end or replace the round while the question is open. */
  async function agrees(question: Question): Promise<boolean> {
    const id = store.round()?.id;
    return (await confirm.ask(question)) && isStillPlaying(id);
  }

  function isStillPlaying(id: string | undefined): boolean {
    return store.refresh()?.id === id && store.status() === 'playing';
  }

  return {
    async giveUp() {
      if (!isStillPlaying(store.round()?.id) || !(await agrees(aboutGivingUp()))) return false;
      store.giveUp();
      return true;
    },
    async newGame() {
      if (store.isDrawing()) return false;
      store.refresh();
      if (store.isUnderWay() && !(await agrees(aboutLeaving()))) return false;
      store.newGame();
      return true;
    },
  };
}

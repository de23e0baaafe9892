import { Injectable } from '@angular/core';
import type { Plan } from '@engine/adventure/hints/guide';
import { rewind, withDeadEnd, withHint } from '@engine/adventure/hints/messages';
import type { Session } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import type { Remote } from 'comlink';
import { WorkerClient } from '../../workers/worker-client';
import type { Tasks } from './guide.worker';
import type { Change } from './saved-session';

export interface DeadEnd {
  readonly announce: Change;
  /** Undefined when no earlier turn is winnable. */
  readonly goBack: Change | undefined;
}

/** Searches the story in a worker, so that a hint never freezes the page. */
@Injectable({ providedIn: 'root' })
export class StoryGuide {
  private readonly worker = new WorkerClient<Tasks>(
    () => new Worker(new URL('./guide.worker', import.meta.url), { type: 'module' }),
  );

  async hint(story: Story, { state }: Session): Promise<Change> {
    const plan = await this.consult<Plan>(story, (tasks) => tasks.plan(state));
    return (session) => withHint(story, session, plan);
  }

  async deadEnd(story: Story, { state, history }: Session): Promise<DeadEnd | undefined> {
    // A long history is slow to send, and is hardly ever needed.
    if ((await this.consult(story, (tasks) => tasks.turnsBack(state, []))) === 0) return undefined;
    const turns = await this.consult(story, (tasks) => tasks.turnsBack(state, history));
    return {
      announce: (session) => withDeadEnd(session, turns),
      goBack: turns === undefined ? undefined : (session) => rewind(story, session, turns),
    };
  }

  private consult<T>(story: Story, ask: (tasks: Remote<Tasks>) => Promise<T>): Promise<T> {
    return this.worker.runPrepared([story], (tasks) => tasks.prepare(story), ask);
  }
}

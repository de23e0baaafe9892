import { Injectable } from '@angular/core';
import type { Plan, TurnsBack } from '@engine/adventure/hints/guide';
import type { Session } from '@engine/adventure/play/session';
import type { ProgressListener } from '@engine/adventure/proof/search';
import type { Story } from '@engine/adventure/world/story';
import type { Remote } from 'comlink';
import { progressUntil } from '../../core/workers/progress';
import { WorkerClient } from '../../core/workers/worker-client';
import { awaitCode } from '../../ui/awaited-code';
import type { Tasks } from './guide.worker';
import type { Change } from './saved-session';

export interface DeadEnd {
  readonly announce: Change;
  /** Undefined when no earlier turn is known to be winnable. */
  readonly goBack: Change | undefined;
}

/** Searches the story in a worker, so that a hint never freezes the page. */
@Injectable({ providedIn: 'root' })
export class StoryGuide {
  private readonly worker = new WorkerClient<Tasks>(
    () => new Worker(new URL('./guide.worker', import.meta.url), { type: 'module' }),
  );

  async hint(
    story: Story,
    { state }: Session,
    signal: AbortSignal,
    onProgress: ProgressListener,
  ): Promise<Change> {
    const plan = await this.consult<Plan>(
      story,
      async (tasks) => tasks.plan(state, await progressUntil(signal, onProgress)),
      signal,
    );
    const { withHint } = await awaitCode(import('@engine/adventure/hints/messages'));
    return (session) => withHint(story, session, plan);
  }

  async deadEnd(
    story: Story,
    { state, history }: Session,
    signal: AbortSignal,
  ): Promise<DeadEnd | undefined> {
    const turnsBackIn = (past: Session['history']): Promise<TurnsBack> =>
      this.consult<TurnsBack>(story, (tasks) => tasks.turnsBack(state, past), signal);
    // A long history is slow to send, and is hardly ever needed.
    if ((await turnsBackIn([])) === 0) return undefined;
    const turns = await turnsBackIn(history);
    const { rewind, withDeadEnd } = await awaitCode(import('@engine/adventure/hints/messages'));
    return {
      announce: (session) => withDeadEnd(session, turns),
      goBack: typeof turns === 'number' ? (session) => rewind(story, session, turns) : undefined,
    };
  }

  private consult<T>(
    story: Story,
    ask: (tasks: Remote<Tasks>) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    return this.worker.runPrepared([story], (tasks) => tasks.prepare(story), ask, signal);
  }
}

import { Injectable } from '@angular/core';
import type { Story } from '@engine/adventure/world/story';
import { WorkerClient } from '../../core/workers/worker-client';
import type { Tasks } from './par.worker';

/** Par takes a search, in a worker of its own so that no hint waits for it. */
@Injectable({ providedIn: 'root' })
export class ParFinder {
  private readonly worker = new WorkerClient<Tasks>(
    () => new Worker(new URL('./par.worker', import.meta.url), { type: 'module' }),
  );

  parOf(story: Story, signal: AbortSignal): Promise<number> {
    return this.worker.run((tasks) => tasks.parOf(story), signal);
  }
}

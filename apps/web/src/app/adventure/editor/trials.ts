import { Injectable } from '@angular/core';
import type { Fault } from '@engine/adventure/story-file/faults';
import type { Trial } from '@engine/adventure/editor/trial';
import type { Report } from '@engine/adventure/proof/check';
import type { Story } from '@engine/adventure/world/story';
import type { Result } from '@engine/result';
import { WorkerClient } from '../../core/workers/worker-client';
import type { Tasks } from './trial.worker';

const startWorker = (): Worker =>
  new Worker(new URL('./trial.worker', import.meta.url), { type: 'module' });

/** Reads and proves a draft in workers, so that typing never waits. */
@Injectable({ providedIn: 'root' })
export class Trials {
  private readonly reader = new WorkerClient<Tasks>(startWorker);
  private readonly prover = new WorkerClient<Tasks>(startWorker);

  read(yaml: string, signal: AbortSignal): Promise<Result<Trial, readonly Fault[]>> {
    return this.reader.run<Result<Trial, readonly Fault[]>>(
      (tasks) => tasks.readTrial(yaml),
      signal,
    );
  }

  prove(story: Story, signal: AbortSignal): Promise<Report> {
    return this.prover.run((tasks) => tasks.prove(story), signal);
  }
}

import { type Remote, wrap } from 'comlink';
import { Problem } from './problem';

/** A Web Worker that starts when first needed, so that slow work never holds up the page. */
export class Background<Tasks> {
  private running: { readonly tasks: Remote<Tasks>; readonly failed: Promise<never> } | undefined;

  constructor(private readonly start: () => Worker) {}

  /** Rejects if the worker can't be loaded, and the next call tries a new one. */
  run<T>(work: (tasks: Remote<Tasks>) => Promise<T>): Promise<T> {
    this.running ??= this.launch();
    return Promise.race([work(this.running.tasks), this.running.failed]);
  }

  private launch(): NonNullable<typeof this.running> {
    const worker = this.start();
    const failed = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => {
        this.running = undefined;
        reject(new Problem('That could not be worked out. Check your connection and try again.'));
      }),
    );
    return { tasks: wrap<Tasks>(worker), failed };
  }
}

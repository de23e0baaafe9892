import { type Remote, wrap } from 'comlink';
import { Problem } from '../ui/problem';

/** A Web Worker that starts when first needed, so that slow work never holds up the page. */
export class WorkerClient<Tasks> {
  private running: { readonly tasks: Remote<Tasks>; readonly failed: Promise<never> } | undefined;

  private preparedFor: readonly unknown[] = [];

  constructor(private readonly start: () => Worker) {}

  /** Rejects if the worker can't be loaded, and the next call tries a new one. */
  run<T>(work: (tasks: Remote<Tasks>) => Promise<T>): Promise<T> {
    this.running ??= this.launch();
    return Promise.race([work(this.running.tasks), this.running.failed]);
  }

  /** Like `run`, for a worker that holds something big. It is sent again only when `inputs` change. */
  runPrepared<T>(
    inputs: readonly unknown[],
    prepare: (tasks: Remote<Tasks>) => Promise<unknown>,
    work: (tasks: Remote<Tasks>) => Promise<T>,
  ): Promise<T> {
    return this.run(async (tasks) => {
      const wanted = [tasks, ...inputs];
      const isCurrent = wanted.every((input, place) => input === this.preparedFor[place]);
      this.preparedFor = wanted;
      // A worker takes its messages in order, so nothing can come between these two.
      const [, result] = await Promise.all([isCurrent || prepare(tasks), work(tasks)]);
      return result;
    });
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

import type { Remote } from 'comlink';
import { awaitCode } from '../../ui/awaited-code';
import { Problem } from '../../ui/problem';

type Work<Tasks, T> = (tasks: Remote<Tasks>) => Promise<T>;

interface Running<Tasks> {
  readonly tasks: Remote<Tasks>;
  readonly stopped: Promise<never>;
  readonly stop: (reason: Error) => void;
}

/** A new worker must be loaded and prepared, so abandoned work gets this long to end by itself. */
const GRACE_MS = 200;

function notLoaded(): Problem {
  return new Problem($localize`That could not be worked out. Check your connection and try again.`);
}

/**
 * A Web Worker that starts when first needed, so that slow work never holds up the page. It is
 * given one piece of work at a time, so that ending it loses no other.
 */
export class WorkerClient<Tasks> {
  private running: Running<Tasks> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private preparedFor: readonly unknown[] = [];

  constructor(private readonly start: () => Worker) {}

  /**
   * Rejects if the worker can't be loaded, and the next call tries a new one. On `signal` it
   * rejects at once, and the work is ended, or never begun.
   */
  run<T>(work: Work<Tasks, T>, signal?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(signal.reason as Error);
      const abandon = (): void => reject(signal?.reason as Error);
      signal?.addEventListener('abort', abandon);
      this.queue = this.queue
        .then(() => (signal?.aborted ? undefined : this.perform(work, signal).then(resolve)))
        .catch(reject)
        .finally(() => signal?.removeEventListener('abort', abandon));
    });
  }

  /** Like `run`, for a worker that holds something big. It is sent again only when `inputs` change. */
  runPrepared<T>(
    inputs: readonly unknown[],
    prepare: Work<Tasks, unknown>,
    work: Work<Tasks, T>,
    signal?: AbortSignal,
  ): Promise<T> {
    return this.run(async (tasks) => {
      const wanted = [tasks, ...inputs];
      if (wanted.some((input, place) => input !== this.preparedFor[place])) {
        this.preparedFor = [];
        await prepare(tasks);
        this.preparedFor = wanted;
      }
      return work(tasks);
    }, signal);
  }

  private async perform<T>(work: Work<Tasks, T>, signal?: AbortSignal): Promise<T> {
    const { tasks, stopped, stop } = (this.running ??= await this.launch());
    if (signal?.aborted) throw signal.reason as Error;
    let grace: ReturnType<typeof setTimeout> | undefined;
    const stopSoon = (): void =>
      void (grace = setTimeout(() => stop(signal?.reason as Error), GRACE_MS));
    signal?.addEventListener('abort', stopSoon);
    try {
      return await Promise.race([work(tasks), stopped]);
    } finally {
      signal?.removeEventListener('abort', stopSoon);
      clearTimeout(grace);
    }
  }

  private async launch(): Promise<Running<Tasks>> {
    // No first move needs it.
    const { wrap } = await awaitCode(import('comlink')).catch(() => Promise.reject(notLoaded()));
    const worker = this.start();
    let stop!: Running<Tasks>['stop'];
    const stopped = new Promise<never>((_, reject) => {
      stop = (reason) => {
        worker.terminate();
        if (this.running?.stopped === stopped) this.running = undefined;
        reject(reason);
      };
    });
    worker.addEventListener('error', () => stop(notLoaded()));
    const tasks = wrap<Tasks>(worker);
    // A worker answers for any property, once its script has come.
    const { isLoaded } = tasks as { isLoaded?: Promise<undefined> };
    void awaitCode(Promise.race([isLoaded, stopped.catch(() => undefined)]));
    return { tasks, stopped, stop };
  }
}

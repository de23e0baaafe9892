import { WorkerClient } from './worker-client';

jest.mock('comlink', () => ({ wrap: (worker: Worker) => ({ worker }) }));

const never = () => new Promise<never>(() => undefined);
const settle = () => jest.advanceTimersByTimeAsync(1_000);

function setUp() {
  const workers: (EventTarget & { terminate: jest.Mock })[] = [];
  const client = new WorkerClient(() => {
    workers.push(Object.assign(new EventTarget(), { terminate: jest.fn() }));
    return workers.at(-1) as unknown as Worker;
  });
  return { client, workers, leaving: new AbortController() };
}

test('abandoned work ends its worker, and the work behind it gets a new one, prepared', async () => {
  const { client, workers, leaving } = setUp();
  const prepare = jest.fn(async () => undefined);
  const abandoned = client.runPrepared(['list'], prepare, never, leaving.signal);
  const next = client.runPrepared(['list'], prepare, async () => 'done');
  await settle();
  leaving.abort();
  await expect(abandoned).rejects.toBe(leaving.signal.reason);
  await settle();
  expect(await next).toBe('done');
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  expect(prepare).toHaveBeenCalledTimes(2);
});

test('work that is abandoned while it waits never begins, and disturbs no other', async () => {
  const { client, workers, leaving } = setUp();
  const work = jest.fn(never);
  const first = client.run(() => new Promise((resolve) => setTimeout(resolve, 900, 'done')));
  const waiting = client.run(work, leaving.signal);
  leaving.abort();
  await expect(waiting).rejects.toBe(leaving.signal.reason);
  await settle();
  expect(await first).toBe('done');
  expect(work).not.toHaveBeenCalled();
  expect(workers[0]!.terminate).not.toHaveBeenCalled();
});

test('abandoned work that ends by itself keeps its worker', async () => {
  const { client, workers, leaving } = setUp();
  const abandoned = client.run(async () => leaving.abort(), leaving.signal);
  await expect(abandoned).rejects.toBeDefined();
  await settle();
  expect(workers[0]!.terminate).not.toHaveBeenCalled();
});

test('a preparation that failed is made again, and one that worked is not', async () => {
  const { client } = setUp();
  const prepare = jest.fn().mockRejectedValueOnce(new Error('No room.')).mockResolvedValue(null);
  const ask = () => client.runPrepared(['list'], prepare, async () => 'done');
  await expect(ask()).rejects.toThrow('No room.');
  expect([await ask(), await ask()]).toEqual(['done', 'done']);
  expect(prepare).toHaveBeenCalledTimes(2);
});

test('a worker that fails to load is explained, and replaced', async () => {
  const { client, workers } = setUp();
  const failed = client.run(never);
  await settle();
  workers[0]!.dispatchEvent(new Event('error'));
  await expect(failed).rejects.toThrow('Check your connection');
  expect(await client.run(async () => workers.length)).toBe(2);
});

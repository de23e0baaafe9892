import { TestBed } from '@angular/core/testing';
import { SCORE, STATUS, SUSPEND_DATA } from '@engine/export/scorm/report';
import { moodleApi, type Tracks } from '../../../../testing/moodle';
import { PATIENCE_MS, Platform, RETRY_MS } from './platform';

const GRADE = { [SCORE]: '67', [STATUS]: 'completed', [SUSPEND_DATA]: 'pass' };

let tracks: Tracks;
let isConnected: boolean;
let answer: () => Promise<{ status: number }>;

beforeEach(() => {
  [tracks, isConnected] = [{}, true];
  answer = async () => (isConnected ? { status: 200 } : Promise.reject(new Error('Offline')));
  Object.assign(window, {
    fetch: () => answer(),
    BroadcastChannel: jest.fn(() => ({ postMessage: jest.fn() })),
  });
});

function post(changes: Tracks) {
  if (!isConnected) throw new Error('Offline');
  Object.assign(tracks, changes);
}

function reloadFrame() {
  return TestBed.resetTestingModule().inject(Platform);
}

function visit(changes: Partial<ReturnType<typeof moodleApi>> = {}, pupil = 'ann') {
  Object.assign(window, { API: { ...moodleApi(pupil, tracks, post), ...changes } });
  return reloadFrame();
}

const leave = () => window.dispatchEvent(new Event('pagehide'));
const wait = (milliseconds = 0) => jest.advanceTimersByTimeAsync(milliseconds);

async function sendOffline(platform: Platform, elements: Tracks = GRADE) {
  isConnected = false;
  platform.send(elements);
  await wait();
  isConnected = true;
}

test('reports in review mode', () => {
  tracks = { ...GRADE };
  visit().send({ [SCORE]: '100' });
  expect(tracks[SCORE]).toBe('100');
});

test('what Moodle took with no connection waits, and then arrives unchanged', async () => {
  const platform = visit();
  const elements = { ...GRADE, 'cmi.core.exit': '', 'cmi.interactions.0.result': 'wrong' };
  await sendOffline(platform, elements);
  expect([platform.state(), tracks]).toEqual(['waiting', {}]);
  await wait(RETRY_MS);
  expect([platform.state(), localStorage.length]).toEqual(['reporting', 0]);
  expect(tracks).toMatchObject(elements);
});

test('a grade that had arrived is not touched by sending the rest again', async () => {
  const platform = visit();
  platform.send(GRADE);
  await wait();
  await sendOffline(platform, { ...GRADE, [SUSPEND_DATA]: 'later' });
  tracks = {};
  await wait(RETRY_MS);
  expect([tracks[SCORE], tracks[STATUS], tracks[SUSPEND_DATA]]).toEqual([
    undefined,
    undefined,
    'later',
  ]);
});

test('a later commit that arrives does not hide one that was lost on a hung line', async () => {
  const platform = visit();
  const working = answer;
  answer = () => new Promise(() => undefined);
  await sendOffline(platform);
  answer = working;
  platform.send({ ...GRADE, [SUSPEND_DATA]: 'later' });
  await wait(PATIENCE_MS);
  expect(tracks).toMatchObject({ ...GRADE, [SUSPEND_DATA]: 'later' });
});

test.each([1, 2, 3])(
  'a connection that ends at step %i of sending again loses nothing',
  async (step) => {
    const platform = visit();
    await sendOffline(platform);
    let steps = 0;
    const working = answer;
    answer = () => working().finally(() => (isConnected &&= ++steps !== step));
    await wait(RETRY_MS);
    expect(platform.state() === 'reporting').toBe(tracks[SCORE] === '67');
    isConnected = true;
    await wait(RETRY_MS);
    expect([platform.state(), tracks]).toMatchObject(['reporting', GRADE]);
  },
);

test('leaving before the next try sends the grade', async () => {
  await sendOffline(visit());
  leave();
  expect(tracks).toMatchObject(GRADE);
});

test('a frame reloaded with no connection sends again what Moodle thinks it has sent', async () => {
  await sendOffline(visit());
  isConnected = false;
  leave();
  isConnected = true;
  reloadFrame().send(GRADE);
  await wait();
  expect(tracks).toMatchObject(GRADE);
});

test('what is unsent is kept only for the same pupil, and only if the platform names one', async () => {
  await sendOffline(visit({}, ''));
  expect(localStorage.length).toBe(0);
  await sendOffline(visit());
  expect(visit({}, 'ben').records()).not.toContainEqual(GRADE);
  expect(visit().records()).toContainEqual(GRADE);
});

test.each([
  [503, 'waiting'],
  [405, 'reporting'],
])('a server that answers %i leaves it %s', async (status, state) => {
  answer = async () => ({ status });
  const platform = visit();
  platform.send(GRADE);
  await wait();
  expect(platform.state()).toBe(state);
});

test.each([
  ['waiting', { LMSCommit: () => 'false' as const }],
  ['waiting', { LMSCommit: () => JSON.parse('closed') }],
  ['refused', { LMSInitialize: () => 'false' as const }],
  ['refused', { LMSSetValue: () => 'false' as const }],
  ['reporting', { LMSSetValue: (name: string) => (name in GRADE ? 'true' : 'false') }],
])('is %s when the API lets it down (%#)', async (state, changes) => {
  const platform = visit(changes);
  platform.send({ ...GRADE, 'cmi.interactions.0.id': 'word-1' });
  await wait(RETRY_MS);
  expect(platform.state()).toBe(state);
});

test('a reloaded frame carries on in a session that is still open', () => {
  visit().send(GRADE);
  const platform = reloadFrame();
  expect([platform.state(), platform.records()[0]]).toEqual(['reporting', GRADE]);
});

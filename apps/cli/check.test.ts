import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { typed, wordhoard } from './testing/wordhoard';

const KEYS = [
  'rooms',
  'things',
  'endings',
  'states',
  'deadEnds',
  'solution',
  'isShortest',
  'meant',
];

test.each(['shore', 'hoard', 'daily:2027-03-04'])(
  '%s is fair, and its solution wins with the same seed',
  async (id) => {
    const checked = await wordhoard(['check', id, '--json', '--seed', '7']);
    expect(checked.status).toBe(0);
    expect(checked.stderr).not.toContain('can’t be reached');
    const report = JSON.parse(checked.stdout);
    expect(Object.keys(report)).toEqual(KEYS);
    const input = typed(report.solution);
    const played = await wordhoard(['play', 'adventure', '--world', id, '--seed', '7'], { input });
    expect(played.stdout).toContain('YOU WIN');
  },
);

test('Cloak of Darkness passes, and its meant loss is named', async () => {
  const file = path.join(__dirname, '../../adventures/examples/cloak.yaml');
  const { status, stdout, stderr } = await wordhoard(['check', file]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/is fair.*meant: “blundering about in the dark bar twice”/);
});

test('an unfair story fails, with its JSON on stdout and its dead ends on stderr', async () => {
  const file = path.join(__dirname, '../../engine/adventure/fixtures/attic.yaml');
  const { status, stdout, stderr } = await wordhoard(['check', file, '--json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).deadEnds).toBeGreaterThan(0);
  expect(stderr).toContain('The shortest way into it: e.');
});

test('a story that can’t be read fails, and still gets its JSON', async () => {
  const { status, stdout, stderr } = await wordhoard(['check', 'nowhere', '--json']);
  expect(status).toBe(1);
  expect(Object.keys(JSON.parse(stdout))).toEqual(KEYS);
  expect(stderr).toContain('There is no story or file');
});

describe('a story in a folder', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
  const file = path.join(folder, 'light.yaml');
  const shore = readFileSync(path.join(__dirname, '../../adventures/shore.yaml'), 'utf8');
  const save = (next: string) => writeFileSync(file, shore.replace(/^next: .*/m, `next: ${next}`));
  afterAll(() => rmSync(folder, { recursive: true }));

  test('is suggested when its ending is left off', async () => {
    save('hoard');
    const { status, stderr } = await wordhoard(['check', path.join(folder, 'light')]);
    expect(status).toBe(1);
    expect(stderr).toContain(`Did you mean ${file}?`);
  });

  test.each([
    ['dark', true],
    ['dusk', false],
    ['hoard', false],
  ])('with “next: %s” passes, and is warned: %s', async (next, isWarned) => {
    save(next);
    writeFileSync(path.join(folder, 'dusk.yaml'), shore);
    const { status, stdout } = await wordhoard(['check', file]);
    expect(status).toBe(0);
    expect(stdout.includes(`"${next}", is neither built in nor a file`)).toBe(isWarned);
  });
});

describe('the daily', () => {
  afterEach(() => jest.useRealTimers());

  test('is that of the player’s own day', async () => {
    jest.useFakeTimers({
      now: new Date(2027, 2, 4, 23, 59),
      doNotFake: ['nextTick', 'setImmediate'],
    });
    const today = await wordhoard(['check', 'daily']);
    expect(today).toMatchObject({ status: 0, stderr: '' });
    expect(today).toEqual(await wordhoard(['check', 'daily:2027-03-04']));
  });

  test.each([
    ['daily:2027-02-30', '“2027-02-30” is not a date'],
    ['daily:4/3/2027', 'Write it as in daily:2027-03-04'],
    ['daily:2025-12-31', 'The first daily adventure is that of 2026-01-01'],
  ])('%s is refused', async (world, reason) => {
    const { status, stderr } = await wordhoard(['check', world]);
    expect(status).toBe(1);
    expect(stderr).toContain(reason);
  });
});

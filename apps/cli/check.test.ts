import path from 'node:path';
import { typed, wordhoard } from './testing/wordhoard';

const KEYS = ['rooms', 'things', 'endings', 'states', 'deadEnds', 'solution'];

test.each(['shore', 'hoard'])(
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

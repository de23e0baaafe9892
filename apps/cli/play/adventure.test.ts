import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SHORE_DEATH, SHORE_WIN } from '@engine/adventure/testing/walkthroughs';
import { parse, stringify } from 'yaml';
import { typed, wordhoard } from '../testing/wordhoard';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(content: string | Buffer) {
  const file = path.join(folder, 'story.yaml');
  writeFileSync(file, content);
  return file;
}

const play = (lines: string[], options: string[] = [], columns?: number) =>
  wordhoard(['play', 'adventure', ...options], {
    input: typed(lines),
    columns,
    env: { NO_COLOR: '1' },
  });
const prompts = (stdout: string) => stdout.split('\n').filter((line) => line.startsWith('> '));

test('a win ends the game, and only the typed lines start with the prompt', async () => {
  const { status, stdout, stderr } = await play([...SHORE_WIN, 'look'], ['--world', 'shore']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('YOU WIN');
  expect(prompts(stdout)).toEqual(SHORE_WIN.map((line) => `> ${line}`));
});

test('a death can be undone', async () => {
  const { status, stdout } = await play([...SHORE_DEATH, 'undo']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/GAME OVER\n\nYou can undo.*\n\n> undo\n.*undone/);
});

test('hint is answered, restart tells the opening again, and quit ends', async () => {
  const { stdout } = await play(['hint', 'restart', 'quit', 'look']);
  const [opening, hint, restart] = stdout.split(/^> .*\n/m);
  expect(hint).toContain('no hints');
  expect(restart!.length).toBeGreaterThan(100);
  expect(opening).toContain(restart);
  expect(prompts(stdout).at(-1)).toBe('> quit');
});

test('on a terminal, prose is wrapped', async () => {
  const { stdout } = await play([], [], 40);
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThan(40);
});

test("a story's text can neither pose as the prompt nor command the terminal", async () => {
  const shore = parse(readFileSync(path.join(__dirname, '../../../adventures/shore.yaml'), 'utf8'));
  const playWith = (changes: object) =>
    play([], ['--world', fileWith(stringify({ ...shore, ...changes }))]);
  const { stdout } = await playWith({ intro: '> fake' });
  expect(stdout).toContain('> fake');
  expect(prompts(stdout)).toEqual(['> ']);
  for (const changes of [{ intro: 'red \x1b[31m alert' }, { '\x1b[31m': 'key' }]) {
    const result = await playWith(changes);
    expect(result.status).toBe(1);
    expect(result.stdout + result.stderr).not.toContain('\x1b');
  }
});

test.each([
  ['an unknown id', () => 'shoer', 'Built in: shore'],
  ['a missing file', () => path.join(folder, 'gone.yaml'), 'there is no such file'],
  ['a folder', () => folder, 'it is a folder'],
  ['a binary file', () => fileWith(Buffer.from([0xff, 0xfe, 0xfd])), 'it is not UTF-8 text'],
  ['a large file', () => fileWith('#'.repeat(2_000_000)), 'it is over 1 MB'],
  ['a broken story', () => fileWith('title: a\ntitle: b\n'), 'story.yaml:2: '],
])('%s is refused with its cause', async (_, world, cause) => {
  expect(await play([], ['--world', world()])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

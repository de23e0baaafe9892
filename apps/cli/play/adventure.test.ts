import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startSession } from '@engine/adventure/play/session';
import { ATTIC_YAML } from '@engine/adventure/testing/stories';
import { SHORE_DEATH, SHORE_WIN } from '@engine/adventure/testing/walkthroughs';
import { parse, stringify } from 'yaml';
import { readBuiltInList } from '../content/banks';
import { lockWordDraw } from '../content/lock-words';
import { findStory } from '../content/stories';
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
  expect(hint).toMatch(/hint/i);
  expect(restart!.length).toBeGreaterThan(100);
  expect(opening).toContain(restart);
  expect(prompts(stdout).at(-1)).toBe('> quit');
});

test('a win tells how to go on, to a built-in story or to a file beside this one', async () => {
  const win = async (next: string) => {
    const file = fileWith(ATTIC_YAML.replace('next: shore', `next: ${next}`));
    return (await play(['u brass key', 'n', 'fly kite'], ['--world', file])).stdout;
  };
  const sequel = path.join(folder, 'sequel.yaml');
  writeFileSync(sequel, ATTIC_YAML);
  expect(await win('shore')).toMatch(/\nwordhoard play adventure --world shore\n$/);
  expect(await win('sequel')).toContain(sequel);
  expect(await win('unwritten')).toMatch(/YOU WIN\n+$/);
});

test('a dead end is told once, and undo leads out of it', async () => {
  const lines = ['t light', 'e', 'd light', 'undo x2', 'u brass key', 'n', 'fly kite'];
  const { stdout } = await play(lines, ['--world', fileWith(ATTIC_YAML)]);
  expect(stdout.match(/no longer be won/g)).toHaveLength(1);
  expect(stdout).toContain('YOU WIN');
});

test('the locks take easy words that a child knows', async () => {
  const root = path.join(__dirname, '../../..');
  const story = await findStory('hoard', root);
  const draw = lockWordDraw(story, root);
  const drawn = [...'abcdef'].flatMap((seed) =>
    Object.values(draw(startSession(story, seed)).state.words!),
  );
  const { words } = readBuiltInList(root);
  const labels = drawn.map((lock) => words.find(({ word }) => word === lock.word)!);
  expect(new Set(labels.map((word) => `${word.difficulty} ${word.familiarity}`))).toEqual(
    new Set(['easy child']),
  );
});

test('the seed decides the words of the locks', async () => {
  const root = path.join(__dirname, '../../..');
  const file = path.join(root, 'engine/adventure/fixtures/vault.yaml');
  const story = await findStory(file, root);
  const { state } = lockWordDraw(story, root)(startSession(story, 'a'));
  const [one, two] = Object.values(state.words!).map(({ word }) => `u ${word}`);
  const playWith = async (seed: string, first: string[] = []) =>
    (
      await play(
        [...first, 'u lamp', 'n', one!, 'n', two!, 'e', 'u gold'],
        ['--world', file, '--seed', seed],
      )
    ).stdout;
  expect(await playWith('a')).toContain('YOU WIN');
  expect(await playWith('b')).toContain('is not the word');
  expect(await playWith('a', ['restart'])).toContain('is not the word');
});

test('a story saved as UTF-16 plays', async () => {
  const file = fileWith(Buffer.from(`\uFEFF${ATTIC_YAML}`, 'utf16le'));
  expect((await play([], ['--world', file])).stdout).toContain('Get out.');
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
  ['a binary file', () => fileWith(Buffer.from([0xff, 0xfe, 0xfd])), 'is not UTF-8 text'],
  ['a large file', () => fileWith('#'.repeat(2_000_000)), 'it is over 1 MB'],
  ['a broken story', () => fileWith('title: a\ntitle: b\n'), 'story.yaml:2: '],
])('%s is refused with its cause', async (_, world, cause) => {
  expect(await play([], ['--world', world()])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

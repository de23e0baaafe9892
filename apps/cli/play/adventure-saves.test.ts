import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { typed, wordhoard } from '../testing/wordhoard';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-saves-'));
afterAll(() => rmSync(folder, { recursive: true }));

const play = (name: string, lines: string[], ...more: string[]) =>
  wordhoard(['play', 'adventure', '--save', path.join(folder, name), ...more], {
    input: typed(lines),
  });

test('a saved game is restored on request, or resumed at the start, with its undo', async () => {
  const first = await play('game', ['e', 't key', 'save', 'd key', 'restore', 'i']);
  expect(first.stdout).toMatch(/Saved to .*Restored from .*You are carrying a key/s);
  const second = await play('game', ['undo', 'i'], '--resume');
  expect(second.stdout).toMatch(/^The Shore\s+Rock Pools.*You are carrying nothing/s);
  const other = await play('game', ['save', 'restore'], '--world', 'hoard');
  expect(other.stdout).toMatch(
    /another story. Nothing was saved.*another story. The game goes on/s,
  );
});

test('a file that is no save is left alone', async () => {
  writeFileSync(path.join(folder, 'essay'), 'My essay');
  expect((await play('essay', ['save'])).stdout).toContain(
    'is not a saved game. Nothing was saved',
  );
  expect(readFileSync(path.join(folder, 'essay'), 'utf8')).toBe('My essay');
  expect(await play('none', [], '--resume')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
});

test('exit is a move, and does not end the game', async () => {
  expect((await play('none', ['e', 'exit', 'i'])).stdout).toMatch(/> exit\s+Beach.*carrying/s);
});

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

describe('a daily', () => {
  const DAY = ['--world', 'daily:2027-03-04'];

  test('counts its moves, hints and undos across a save, and ends with its par', async () => {
    const { solution, rooms } = JSON.parse(
      (await wordhoard(['check', 'daily:2027-03-04', '--json'])).stdout,
    );
    const first = await play('day', [solution[0], 'undo', 'hint', 'look', 'save'], ...DAY);
    expect(first.stdout).toContain('start with --world daily:2027-03-04 --resume');
    const second = await play('day', solution, ...DAY, '--resume');
    expect(second.stdout).toContain(
      `You took ${solution.length + 1} moves, with 1 hint and 1 undo. Par is ${solution.length + rooms}.`,
    );
  });

  test('is resumed with the story that it began with', async () => {
    await play('kept', ['save'], ...DAY);
    const file = path.join(folder, 'kept');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/"title":"[^"]*"/, '"title":"Of Old"'));
    expect((await play('kept', [], ...DAY, '--resume')).stdout).toMatch(/^Of Old/);
    expect((await play('kept', ['restore'], ...DAY)).stdout).toContain('holds an earlier story');
    expect((await play('kept', ['save'])).stdout).toContain('holds a game of another story');
  });
});

import * as fs from 'node:fs';
import * as promises from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listFiles, RECORD, STAGING, writeExport } from './folder';

jest.mock('node:fs/promises', () => {
  const real = jest.requireActual('node:fs/promises');
  return { ...real, writeFile: jest.fn(), rename: jest.fn() };
});

const OLD = { 'index.html': 'old', 'main-1a2b3c4d.js': 'old', 'data/lists/week-3.json': 'old' };
const NEW = { 'index.html': 'new', 'main-5e6f7a8b.js': 'new', 'data/adventures/a.json': 'new' };
const FULL = Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });

let folder: string;
const exportFiles = (files: object) => writeExport(folder, new Map(Object.entries(files)));

async function contents() {
  const entries = await listFiles(folder);
  return Object.fromEntries(
    entries.map(({ name }) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
  );
}

async function expectRetryToWork() {
  fillDiskAfter({});
  await exportFiles(NEW);
  expect(await contents()).toEqual({ ...NEW, [RECORD]: expect.any(String) });
}

/** As on a real disk, a write that fails has emptied its file. */
function fillDiskAfter({ writes = Infinity, renames = Infinity }) {
  jest.mocked(promises.writeFile).mockImplementation(async (file, content) => {
    fs.writeFileSync(file as string, writes > 0 ? (content as string) : '');
    if (writes-- <= 0) throw FULL;
  });
  jest.mocked(promises.rename).mockImplementation(async (from, to) => {
    if (renames-- <= 0) throw FULL;
    fs.renameSync(from, to);
  });
}

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
  fillDiskAfter({});
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

describe.each([0, 1, 2, 3, 4])('when the disk fills after %i files', (count) => {
  test('an earlier export stays whole, and the retry works', async () => {
    await exportFiles(OLD);
    const before = await contents();
    fillDiskAfter({ writes: count });
    await expect(exportFiles(NEW)).rejects.toThrow('the disk is full. No file was changed.');
    expect(await contents()).toEqual(before);
    await expectRetryToWork();
  });

  test('a new folder stays empty, and the retry works', async () => {
    fillDiskAfter({ writes: count });
    await expect(exportFiles(NEW)).rejects.toThrow('the disk is full');
    expect(fs.readdirSync(folder)).toEqual([]);
    await expectRetryToWork();
  });

  test('a move that fails is told, and the retry works', async () => {
    await exportFiles(OLD);
    fillDiskAfter({ renames: count });
    await expect(exportFiles(NEW)).rejects.toThrow('The site may be incomplete.');
    await expectRetryToWork();
  });
});

test('what a killed export left is cleared', async () => {
  fs.mkdirSync(path.join(folder, STAGING));
  fs.writeFileSync(path.join(folder, STAGING, '7'), 'half');
  await expectRetryToWork();
});

test.each([0, 10, 50])(
  'a record cut to %i bytes is recovered, sparing other files',
  async (size) => {
    await exportFiles(OLD);
    fs.truncateSync(path.join(folder, RECORD), size);
    const mine = path.join(folder, 'my-homework.js');
    fs.writeFileSync(mine, 'mine');
    await expect(exportFiles(NEW)).rejects.toThrow(/holds my-homework.js.*Move what is yours out/);
    fs.rmSync(mine);
    await expectRetryToWork();
  },
);

test('a whole record of a later version is not taken for a cut one', async () => {
  fs.writeFileSync(path.join(folder, RECORD), '{\n  "version": 2,\n  "files": []\n}\n');
  await expect(exportFiles(NEW)).rejects.toThrow('Nothing was changed.');
});

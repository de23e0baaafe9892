import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { Printer } from '../terminal/printer';
import { readLists } from './lists';
import { readSource } from './source';

const stream = new PassThrough().resume();
const context = {
  stdin: stream,
  stdout: stream,
  stderr: stream,
  out: new Printer(stream, {}),
  notes: new Printer(stream, {}),
  env: {},
  packageFolder: path.join(__dirname, '../../..'),
  untilStopped: () => Promise.resolve(),
};

const server = createServer(({ url, headers }, response) => {
  if (url === '/slow') response.write('cat\n');
  else if (url === '/packed')
    response.setHeader('Content-Encoding', 'gzip').end(gzipSync(Buffer.alloc(6e6, 'a\n')));
  else if (url === '/Year%204_Birds.txt') response.end('heron\nowl');
  else if (url === '/private' && headers.authorization === `Basic ${btoa('ann:secret')}`)
    response.end('vole');
  else response.writeHead(404).end();
});
const host = () => `127.0.0.1:${(server.address() as AddressInfo).port}`;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => {
  server.close().closeAllConnections();
});

test('names the given lists after their files', async () => {
  const lists = await readLists(
    [`http://${host()}/Year%204_Birds.txt`, `http://ann:secret@${host()}/private`],
    context,
  );
  expect(lists.map(({ id, name }) => [id, name])).toEqual([
    ['year 4_birds', 'Year 4 Birds'],
    ['private', 'Private'],
  ]);
});

test('refuses ids that clash', async () => {
  await expect(readLists(['English.csv'], context)).rejects.toThrow('taken by the built-in list');
  await expect(readLists(['a/week.txt', 'Week.csv'], context)).rejects.toThrow(
    'taken by a/week.txt',
  );
});

test('names a failed URL without its secrets', async () => {
  await expect(readLists([`http://ann:secret@${host()}/gone?key=secret`], context)).rejects.toThrow(
    `Cannot read http://${host()}/gone: the server answered 404 Not Found.`,
  );
});

test('limits the size after decompression', async () => {
  await expect(readLists([`http://${host()}/packed`], context)).rejects.toThrow('5 MB');
});

test('limits the time for the whole body', async () => {
  await expect(readSource(`http://${host()}/slow`, 100, 200)).rejects.toThrow('within 0.2 seconds');
});

(process.platform === 'win32' ? describe.skip : describe)('special files', () => {
  test('refuses an endless one', async () => {
    await expect(readLists(['/dev/zero'], context)).rejects.toThrow('5 MB');
  });

  test('waits for a pipe, but not for ever', async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
    const pipe = path.join(folder, 'pipe');
    execFileSync('mkfifo', [pipe]);
    await expect(readSource(pipe, 100, 100)).rejects.toThrow('did not arrive');
    const [bytes] = await Promise.all([readSource(pipe, 100), writeFile(pipe, 'cat')]);
    expect(String(bytes)).toBe('cat');
    rmSync(folder, { recursive: true });
  });
});

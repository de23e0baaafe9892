import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ATTIC_YAML } from '@engine/adventure/testing/stories';
import { wordhoard } from '../testing/wordhoard';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

const windows = (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');
const YAML = ATTIC_YAML.replace(/^title: .*/m, 'title: Café');
const LIST = windows('otter\ncafé\n');
const list = file('list.txt', LIST);
const story = file('story.yaml', windows(YAML));
const WINDOWS = ['--encoding', 'windows-1252'];

describe.each([
  ['words', ['words', list]],
  ['play twogg', ['play', 'twogg', '--wordlist', list]],
  ['play wordle', ['play', 'wordle', '--wordlist', list]],
  ['play adventure', ['play', 'adventure', '--world', story]],
  ['solve', ['solve', 'twogg', 'café', '--wordlist', list]],
  ['check', ['check', story]],
  ['serve a list', ['serve', '--port', '0', '--wordlist', list]],
  ['serve a story', ['serve', '--port', '0', '--adventure', story]],
])('%s', (_, args) => {
  test('refuses a Windows file with its line and the ways out', async () => {
    expect(await wordhoard(args)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/not UTF-8 text at line \d+\. Save it as UTF-8.*--encoding/),
    });
  });

  test('reads it by the option, which wins over the variable, or by the variable', async () => {
    const typed = await wordhoard([...args, ...WINDOWS], { env: { WORDHOARD_ENCODING: 'nope' } });
    const set = await wordhoard(args, { env: { WORDHOARD_ENCODING: 'windows-1252' } });
    for (const { stdout, stderr } of [typed, set]) {
      expect(stdout).not.toBe('');
      expect(stderr).not.toContain('Cannot');
    }
  });
});

test.each([
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${YAML}`), WINDOWS],
  ['UTF-16', Buffer.from(`\uFEFF${YAML}`, 'utf16le'), []],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${YAML}`, 'utf16le').swap16(), []],
  ['UTF-16 with no mark', Buffer.from(YAML, 'utf16le'), ['--encoding', 'utf-16le']],
  ['Windows-1252', windows(YAML), WINDOWS],
])('a story saved as %s is read', async (_, bytes, options) => {
  expect((await wordhoard(['check', file('saved.yaml', bytes), ...options])).stdout).toMatch(
    /^Café: /,
  );
});

test.each([
  ['binary', Buffer.alloc(99), 'not UTF-8'],
  ['too large', Buffer.alloc(2 ** 20 + 1), 'over 1 MB'],
])('a story that is %s is refused', async (_, bytes, message) => {
  expect((await wordhoard(['check', file('bad.yaml', bytes)])).stderr).toContain(message);
});

test('a list from a URL is read in the named encoding', async () => {
  const server = createServer((_, response) => response.end(LIST));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/list.txt`;
  const { stdout } = await wordhoard(['words', url, ...WINDOWS]).finally(() => server.close());
  expect(stdout).toBe('otter\ncafé\n');
});

test('a UTF-8 story beside a Windows list is refused until it has a byte order mark', async () => {
  const serve = (yaml: string) =>
    wordhoard([
      'serve',
      '--port',
      '0',
      ...WINDOWS,
      '--wordlist',
      list,
      '--adventure',
      file('new.yaml', yaml),
    ]);
  expect((await serve(YAML)).stderr).toMatch(
    /new\.yaml\. It is UTF-8, which Windows-1252 would garble/,
  );
  expect((await serve(`\uFEFF${YAML}`)).status).toBe(0);
});

test.each([
  ['words', 'french'],
  ['check', 'shore'],
])('%s %s, which is built in, is not touched', async (...args) => {
  expect(await wordhoard([...args, '--encoding', 'utf-16le'])).toEqual(await wordhoard(args));
});

test.each([
  ['--encoding', ['--encoding', 'ansi'], {}],
  ['WORDHOARD_ENCODING', [], { WORDHOARD_ENCODING: 'ansi' }],
])('an unknown label in %s is a wrong call', async (source, options, env) => {
  expect(await wordhoard(['words', list, ...options], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${source} cannot be “ansi”. Use one such as windows-1252`),
  });
});

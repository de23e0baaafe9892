import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import request from 'supertest';
import { createLog } from './log';
import { testServer, TREATS } from './testing/content';

// npx and nvm install under a folder whose name starts with a dot.
const siteFolder = mkdtempSync(path.join(tmpdir(), '.wordhoard-'));
const INDEX = '<script type="application/json" id="site-settings">{}</script>';
const SCRIPT = 'console.log("hello");';

beforeAll(() => {
  mkdirSync(path.join(siteFolder, 'data'));
  const files = {
    'index.html': INDEX,
    'ngsw.json': JSON.stringify({
      index: './index.html',
      assetGroups: [{ urls: ['./index.html'] }],
      hashTable: { './index.html': 'as built' },
    }),
    'main-AB12CD34.js': SCRIPT,
    'main-AB12CD34.js.br': brotliCompressSync(SCRIPT),
    'main-AB12CD34.js.gz': gzipSync(SCRIPT),
    'data/the-labyrint.json': '{}',
    '.hidden': 'private',
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(path.join(siteFolder, name), content);
  }
});
afterAll(() => rmSync(siteFolder, { recursive: true }));

const site = (basePath = '') => request(testServer({ siteFolder, basePath }));

test.each(['/', '/index.html'])('%s holds the settings of this server, as text', async (url) => {
  const { text } = await site().get(url).expect(200).expect('Cache-Control', 'no-cache');
  expect(JSON.parse(/>(.*?)<\/script>/.exec(text)![1]!)).toEqual({
    api: 'api/',
    lists: [
      { id: 'english', name: 'English', count: 6, language: 'en' },
      { id: 'treats', name: TREATS.name, count: 1, language: null },
    ],
    stories: [{ id: 'cave', title: 'The Cave', summary: 'Get out.' }],
  });
});

test.each([
  ['gzip, br', 'br'],
  ['gzip', 'gzip'],
  ['identity', undefined],
])('a hashed file is kept for good, and for %s comes as %s', async (accepted, encoding) => {
  const reply = await site().get('/main-AB12CD34.js').set('Accept-Encoding', accepted).buffer();
  expect(reply.text).toBe(SCRIPT);
  expect(reply.type).toMatch(/javascript/);
  expect(reply.headers['content-encoding']).toBe(encoding);
  expect(reply.headers['cache-control']).toContain('immutable');
  expect(reply.headers['vary']).toBe('Accept-Encoding');
});

test('the service worker keeps the page by the hash of what is served', async () => {
  const { text } = await site().get('/offline.html').expect(200).expect('Content-Type', /html/);
  expect(text).toContain((await site().get('/')).text);
  expect((await site().get('/ngsw.json')).body).toEqual({
    timestamp: 0,
    index: 'offline.html',
    assetGroups: [{ urls: ['offline.html'] }],
    hashTable: { 'offline.html': createHash('sha1').update(text).digest('hex') },
  });
});

test('any other file is checked on each use', async () => {
  await site().get('/data/the-labyrint.json').expect(200).expect('Cache-Control', 'no-cache');
});

test.each(['/missing.js', '/data', '/data/', '/.hidden'])('%s is a 404', async (url) => {
  const { text } = await site().get(url).expect(404);
  expect(text).not.toContain(siteFolder);
});

test('a refusal about a compressed file is readable, and not cached', async () => {
  const reply = await site().get('/main-AB12CD34.js').set('Range', 'bytes=999-').expect(416);
  expect(reply.body.status).toBe(416);
  expect(reply.headers['cache-control']).toBe('no-store');
});

test('a fault is reported to the operator, and its path kept from the client', async () => {
  const write = jest.fn();
  const gone = path.join(siteFolder, 'gone');
  mkdirSync(gone);
  writeFileSync(path.join(gone, 'index.html'), '');
  const server = testServer({ siteFolder: gone, log: createLog({ write }) });
  rmSync(gone, { recursive: true });
  const { text } = await request(server).get('/').expect(500);
  expect(text).not.toContain('gone');
  expect(JSON.parse(write.mock.calls[0][0])).toMatchObject({ err: { code: 'ENOENT' }, url: '/' });
});

test.each([
  ['/yourid/hw9/', 200, undefined],
  ['/yourid/hw9/main-AB12CD34.js', 200, undefined],
  ['/yourid/hw9/api/word', 200, undefined],
  ['/yourid/hw9', 301, '/yourid/hw9/'],
  ['/yourid/hw9?from=mail', 301, '/yourid/hw9/?from=mail'],
  ['/', 302, '/yourid/hw9/'],
  ['/api/word', 404, undefined],
  ['/yourid/hw99/', 404, undefined],
])('under a base path, %s is a %i', async (url, status, location) => {
  const { headers } = await site('/yourid/hw9').get(url).expect(status);
  expect(headers['location']).toBe(location);
});

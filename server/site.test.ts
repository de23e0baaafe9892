import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import request from 'supertest';
import { createLog } from './log';
import { testServer, TREATS } from './testing/content';

// npx and nvm install under a folder whose name starts with a dot.
const siteFolder = mkdtempSync(path.join(tmpdir(), '.wordhoard-'));
const INDEX =
  '<script type="application/json" id="site-settings">{}</script>' +
  '<meta property="og:image" content="link-preview.png">';
const SCRIPT = 'console.log("hello");'.repeat(100);
const WORDS = 'piñata\n'.repeat(1000);

beforeAll(() => {
  mkdirSync(path.join(siteFolder, 'data/english'), { recursive: true });
  const files = {
    'index.html': INDEX,
    'ngsw.json': JSON.stringify({
      index: './index.html',
      assetGroups: [{ urls: ['./index.html'] }],
      hashTable: { './index.html': 'as built' },
    }),
    'main-AB12CD34.js': SCRIPT,
    'main-AB12CD34.js.br': brotliCompressSync(SCRIPT),
    'the-labyrint.json': '{}',
    'data/english/guesses.txt': WORDS,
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
  const page = await site().get('/').set('Host', 'words.example');
  expect(text).toContain(page.text.replace('http://words.example/', ''));
  expect((await site().get('/ngsw.json')).body).toEqual({
    timestamp: 0,
    index: 'offline.html',
    assetGroups: [{ urls: ['offline.html'] }],
    hashTable: { 'offline.html': createHash('sha1').update(text).digest('hex') },
  });
});

describe('the picture of a link’s preview', () => {
  const FORWARDED = { 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'school.example' };

  test.each([
    ['', 0, {}, 'http://words.example:81/'],
    ['/yourid/hw9', 0, {}, 'http://words.example:81/yourid/hw9/'],
    ['', 0, FORWARDED, 'http://words.example:81/'],
    ['/games', 1, FORWARDED, 'https://school.example/games/'],
    ['', 0, { Host: 'words.example"><b>' }, ''],
    ['', 1, { 'X-Forwarded-Proto': '"><b>' }, ''],
  ])('under %j, behind %i proxies and for %j is in %j', async (basePath, trustProxy, sent, at) => {
    const { text } = await request(testServer({ siteFolder, basePath, trustProxy }))
      .get(`${basePath}/`)
      .set({ Host: 'words.example:81', ...sent });
    expect(text.split('</script>')[1]).toBe(
      `<meta property="og:image" content="${at}link-preview.png">`,
    );
  });
});

test('any other file is checked on each use', async () => {
  await site().get('/the-labyrint.json').expect(200).expect('Cache-Control', 'no-cache');
});

test.each([
  ['gzip, deflate', 'gzip'],
  ['identity', undefined],
])('the words, which have no compressed copy, come for %s as %s', async (accepted, encoding) => {
  const get = () => site().get('/data/english/guesses.txt').set('Accept-Encoding', accepted);
  const { text, headers } = await get().expect('Content-Type', 'text/plain; charset=utf-8');
  expect([text, headers['content-encoding']]).toEqual([WORDS, encoding]);
  expect(headers['cache-control']).toContain('no-cache');
  await get().set('If-None-Match', headers['etag']!).expect(304);
});

test('any site may read lib/, whose files are made once, and only when they are asked for', async () => {
  const module = jest.fn(() => SCRIPT);
  const staticCopy = jest.fn(() => new Map([['lib/año 3-spelling.js', module]]));
  const server = request(testServer({ siteFolder, staticCopy, basePath: '/hw9' }));
  expect((await server.get('/hw9/')).headers).not.toHaveProperty('access-control-allow-origin');
  expect(staticCopy).not.toHaveBeenCalled();
  for (const query of ['', '?again']) {
    await server
      .get(`/hw9/lib/a%C3%B1o%203-spelling.js${query}`)
      .expect('Access-Control-Allow-Origin', '*')
      .expect('Content-Type', /javascript/)
      .expect('Cache-Control', /no-cache/)
      .expect(200, SCRIPT);
  }
  expect(module).toHaveBeenCalledTimes(1);
  await server.get('/hw9/lib/missing.js').expect('Access-Control-Allow-Origin', '*').expect(404);
  await server.get('/hw9/lib/%E0.js').expect(400);
});

test.each(['/missing.js', '/data', '/data/', '/data/english', '/lib/', '/.hidden'])(
  '%s is a 404',
  async (url) => {
    const { text } = await site().get(url).expect(404);
    expect(text).not.toContain(siteFolder);
  },
);

test('a refusal about a compressed file is readable, and not cached', async () => {
  const reply = await site()
    .get('/main-AB12CD34.js')
    .set({ 'Accept-Encoding': 'br', Range: 'bytes=9999-' })
    .expect(416);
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

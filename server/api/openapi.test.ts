import { STATUS_CODES } from 'node:http';
import { Ajv2020 } from 'ajv/dist/2020';
import request from 'supertest';
import { testServer } from '../testing/content';
import { problemReply } from './schemas';

const readDocument = async (server = testServer(), base = '') =>
  (await request(server).get(`${base}/api/openapi.json`).expect(200)).body;

async function expectDescribed(route: string, reply: request.Response) {
  const { paths, components } = await readDocument();
  const { content, headers = {} } = paths[route].get.responses[reply.status];
  const ajv = new Ajv2020({ keywords: ['components'], formats: { date: /^\d{4}-\d\d-\d\d$/ } });
  const validate = ajv.compile({ ...content[reply.type].schema, components });
  validate(reply.type === 'text/plain' ? reply.text : reply.body);
  expect(validate.errors).toBeNull();
  expect(validate({})).toBe(false);
  for (const name of Object.keys(headers)) expect(reply.get(name)).toBeDefined();
  expect(reply.get('Access-Control-Allow-Origin')).toBe('*');
}

const CASES = [
  ['/api/word', '/api/word?list=treats', 200],
  ['/api/word', '/api/word?length=x', 400],
  ['/api/word', '/api/word?length=30', 404],
  ['/api/words', '/api/words', 200],
  ['/api/words', '/api/words?count=7', 404],
  ['/api/search', '/api/search?among=guesses', 200],
  ['/api/search', '/api/search?limit=0', 400],
  ['/api/words/{word}', '/api/words/jazz', 200],
  ['/api/words/{word}', '/api/words/stones', 200],
  ['/api/words/{word}', '/api/words/jaz', 404],
  ['/api/daily', '/api/daily?date=2026-01-01', 200],
  ['/api/daily', '/api/daily?date=1999-01-01', 400],
  ['/api/lists', '/api/lists', 200],
  ['/api/lists/{id}', '/api/lists/english', 200],
  ['/api/lists/{id}', '/api/lists/none', 404],
  ['/api/lists/{id}/guesses', '/api/lists/english/guesses', 200],
  ['/api/adventures', '/api/adventures', 200],
  ['/api/adventures/{id}', '/api/adventures/cave', 200],
  ['/api/adventures/{id}', '/api/adventures/none', 404],
  ['/api/health', '/api/health', 200],
  ['/api/group-limits', '/api/group-limits', 404],
] as const;

test.each(CASES)('%s describes %s, a %i', async (route, url, status) => {
  await expectDescribed(route, await request(testServer()).get(url).expect(status));
});

test('a 405 and a 429 are described', async () => {
  const server = testServer({ rateLimit: 1 });
  await expectDescribed('/api/word', await request(server).post('/api/word').expect(405));
  await expectDescribed('/api/word', await request(server).get('/api/word').expect(429));
});

test('the document has each route, its parameters and the base path', async () => {
  const { openapi, servers, paths } = await readDocument(testServer({ basePath: '/a' }), '/a');
  expect({ openapi, servers }).toEqual({ openapi: '3.1.0', servers: [{ url: '/a' }] });
  // The tests of groups check each of their replies against the document.
  const routes = Object.keys(paths).filter((route) => !route.startsWith('/api/groups'));
  expect(new Set(routes)).toEqual(new Set(CASES.map(([route]) => route)));
  expect(paths['/api/words'].get.parameters[0]).toMatchObject({
    name: 'count',
    schema: { type: 'integer', minimum: 1, maximum: 1000 },
  });
  expect(paths['/api/daily'].get.parameters).toMatchObject([
    { name: 'game', schema: { enum: ['twogg', 'wordle'], default: 'wordle' } },
    { name: 'date', schema: { format: 'date' } },
    { name: 'list', schema: { default: 'english' } },
  ]);
  expect(paths['/api/word'].get.parameters).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'topic', schema: { type: 'string', enum: ['music'] } }),
      expect.objectContaining({ name: 'familiarity', explode: false }),
    ]),
  );
});

test('the viewer is served with a policy that keeps it to this server', async () => {
  const api = () => request(testServer());
  await api()
    .get('/api/docs')
    .expect(200, /Wordhoard API/)
    .expect('Content-Security-Policy', /^default-src 'self';/);
  await api().get('/api/docs/').expect(302).expect('Location', '../docs');
  await api()
    .get('/api/docs/viewer.js')
    .expect(200)
    .expect('Vary', /Accept-Encoding/);
  await api().post('/api/docs').expect(405);
});

test('each reply has an example that fits its schema', async () => {
  const { components } = await readDocument();
  const ajv = new Ajv2020({ keywords: ['components'], formats: { date: true } });
  for (const [id, { examples }] of Object.entries<{ examples: unknown[] }>(components.schemas)) {
    if (id === 'Problem') continue;
    const validate = ajv.compile({ $ref: `#/components/schemas/${id}`, components });
    expect([id, validate(examples[0])]).toEqual([id, true]);
  }
});

test('each error has an example with its own status', async () => {
  const { paths } = await readDocument();
  for (const { responses } of Object.values<object>(paths).flatMap(Object.values)) {
    for (const [status, { content }] of Object.entries(responses as object)) {
      if (+status < 400) continue;
      const { example } = content['application/problem+json'];
      expect(problemReply.parse(example)).toMatchObject({
        status: +status,
        title: STATUS_CODES[status],
      });
    }
  }
});

test('length says that a letter may count as two', async () => {
  const { paths, components } = await readDocument();
  const description = expect.stringContaining('groß and cœur have 5');
  expect(components.schemas.Word.properties.length).toMatchObject({ description });
  expect(paths['/api/word'].get.parameters[1]).toMatchObject({ name: 'length', description });
});

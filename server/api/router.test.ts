import zlib from 'node:zlib';
import { wordQuery } from '@engine/queries/queries';
import request from 'supertest';
import * as z from 'zod';
import { ENGLISH, STORY, testServer } from '../testing/content';
import { adventureReply, adventuresReply, healthReply, listReply, listsReply } from './schemas';

const api = () => request(testServer());

test.each([
  ['/api/health', healthReply, { status: 'ok', version: '1.2.3' }],
  [
    '/api/lists',
    listsReply,
    {
      lists: [
        { id: 'english', name: 'English', count: 6, language: 'en' },
        { id: 'treats', language: null },
      ],
    },
  ],
  ['/api/lists/treats', listReply, { count: 1, words: [{ definition: null, list: 'treats' }] }],
  ['/api/adventures', adventuresReply, { adventures: [{ id: 'cave', title: 'The Cave' }] }],
  ['/api/adventures/cave', adventureReply, STORY],
])('%s answers as its schema says', async (path, schema, expected) => {
  const { body } = await api().get(path).expect(200).expect('Access-Control-Allow-Origin', '*');
  expect(body).toMatchObject(expected);
  expect(schema.parse(body)).toEqual(body);
});

test('a list is compressed, and not sent again while it is unchanged', async () => {
  const word = { word: 'jazz', length: 4, difficulty: 'hard', definition: null } as const;
  const server = testServer({ lists: [{ id: 'big', name: 'Big', words: Array(99).fill(word) }] });
  const first = await request(server).get('/api/lists/big').expect('Content-Encoding', 'gzip');
  expect(first.body.words).toHaveLength(99);
  await request(server)
    .get('/api/lists/big')
    .set('If-None-Match', first.headers['etag']!)
    .expect(304);
});

test('a list is plain for a client that takes no gzip, and HEAD tells its size', async () => {
  const server = testServer({
    lists: [{ id: 'big', name: 'Big', words: Array(99).fill(ENGLISH.words[0]) }],
  });
  const plain = await request(server).get('/api/lists/big').set('Accept-Encoding', 'identity');
  expect(plain.get('Content-Encoding')).toBeUndefined();
  await request(server)
    .head('/api/lists/big')
    .expect('Vary', /Accept-Encoding/)
    .set('Accept-Encoding', 'gzip')
    .expect('Content-Length', String(zlib.gzipSync(plain.text).length));
});

test.each([
  ['/api/wrod', 404, 'did you mean /api/word?'],
  ['/api', 404, '/api/lists/{id}'],
  ['/api/lists/constructor', 404, 'Choose english or treats.'],
  ['/api/adventures/cove', 404, 'did you mean cave?'],
  ['/api/lists/%E0', 400, 'broken % escape'],
  ['/api/lists?page=2', 400, 'takes no parameters'],
])('%s is a %i', async (path, status, detail) => {
  const reply = await api().get(path).expect(status).expect('Access-Control-Allow-Origin', '*');
  expect(reply.type).toBe('application/problem+json');
  expect(reply.body.detail).toContain(detail);
});

test.each(['post', 'put', 'patch', 'delete'] as const)('%s is a 405', async (method) => {
  const client = api();
  const reply = await client[method]('/api/word').expect(405);
  expect(reply.type).toBe('application/problem+json');
  expect(reply.headers).toMatchObject({
    allow: 'GET, HEAD, OPTIONS',
    'access-control-allow-origin': '*',
  });
});

test('HEAD and a preflight are answered', async () => {
  await api().head('/api/word').expect(200);
  await api().options('/api/word').expect(204).expect('Access-Control-Allow-Methods', /GET/);
});

test('the query schema can describe its values', () => {
  expect(z.toJSONSchema(wordQuery).properties).toMatchObject({
    difficulty: { enum: ['easy', 'medium', 'hard'] },
    length: { type: 'integer', minimum: 1 },
    seed: { type: 'string', maxLength: 200 },
  });
});

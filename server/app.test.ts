import request from 'supertest';
import { createLog } from './log';
import { testServer } from './testing/content';

test('outside the API, the headers guard a page and assume no HTTPS', async () => {
  const { headers } = await request(testServer()).get('/');
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers['x-content-type-options']).toBe('nosniff');
  expect(headers).not.toHaveProperty('strict-transport-security');
});

test.each([
  [false, []],
  [true, [{ method: 'GET', url: '/api/word?length=4', status: 200 }]],
])('requests are logged only when that is asked for: %s', async (withRequests, expected) => {
  const lines: unknown[] = [];
  const log = createLog({ write: (line) => lines.push(JSON.parse(line)) }, withRequests);
  await request(testServer({ log })).get('/api/word?length=4');
  expect(lines).toMatchObject(expected);
});

import request from 'supertest';
import { testServer } from '../testing/content';

async function statusesFrom(trustProxy: number, forwarded: string[]) {
  const server = testServer({ rateLimit: 1, trustProxy });
  const statuses = [];
  for (const addresses of forwarded) {
    statuses.push(
      (await request(server).get('/api/word').set('X-Forwarded-For', addresses)).status,
    );
  }
  return statuses;
}

test('says what is left, then refuses in a way that a script can read', async () => {
  const server = testServer({ rateLimit: 2 });
  await request(server)
    .get('/api/word')
    .expect('RateLimit', /^limit=2, remaining=1, reset=\d+$/);
  await request(server)
    .get('/api/none')
    .expect('RateLimit', /remaining=0/);
  const reply = await request(server).get('/api/lists').expect(429).expect('Retry-After', /^\d+$/);
  expect(reply.body.detail).toMatch(/2 requests a minute\. Try again in \d+ seconds/);
  expect(reply.headers).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-expose-headers': 'RateLimit, RateLimit-Policy, Retry-After',
    'x-content-type-options': 'nosniff',
  });
});

test('health is neither counted nor refused', async () => {
  const server = testServer({ rateLimit: 1 });
  for (const route of ['health', 'word', 'health'])
    await request(server).get(`/api/${route}`).expect(200);
});

test('0 is no limit', async () => {
  const reply = await request(testServer({ rateLimit: 0 }))
    .get('/api/word')
    .expect(200);
  expect(reply.get('RateLimit')).toBeUndefined();
});

test('a forged X-Forwarded-For changes nothing and prints nothing', async () => {
  const printers = [jest.spyOn(console, 'error'), jest.spyOn(console, 'warn')];
  expect(await statusesFrom(0, ['192.0.2.1', '192.0.2.2', 'junk'])).toEqual([200, 429, 429]);
  for (const printer of printers) expect(printer).not.toHaveBeenCalled();
});

test.each([
  ['192.0.2.1', '192.0.2.2', 200],
  ['192.0.2.1', '192.0.2.9, 192.0.2.1', 429],
  ['192.0.2.1:50', '::ffff:192.0.2.1', 429],
  ['2001:db8::1', '[2001:db8::2]:50', 429],
  ['2001:db8::1', '2001:db8:1::1', 200],
])('behind one proxy, after %s, %s gets a %i', async (first, second, status) => {
  expect(await statusesFrom(1, [first, second])).toEqual([200, status]);
});

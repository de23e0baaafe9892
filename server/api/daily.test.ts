import request from 'supertest';
import { JAZZ_REPLY, testServer } from '../testing/content';

const get = (query: string) => request(testServer()).get(`/api/daily?${query}`);
afterEach(() => jest.useRealTimers());

test('a date has its word for each game, which may be kept for a day', async () => {
  await get('date=2026-01-01')
    .expect('Cache-Control', 'public, max-age=86400')
    .expect(200, { ...JAZZ_REPLY, game: 'wordle', date: '2026-01-01', number: 1 });
  expect((await get('list=english&game=TWoGG&date=2026-01-02')).body).toMatchObject({
    word: 'stone',
    game: 'twogg',
    number: 2,
  });
});

test("today's word is kept only until midnight in UTC", async () => {
  jest.useFakeTimers({
    now: new Date('2026-01-02T23:58:29.500Z'),
    advanceTimers: true,
    doNotFake: ['nextTick', 'setImmediate'],
  });
  const reply = await get('date=&game=');
  expect(reply.body).toMatchObject({ word: 'planet', date: '2026-01-02' });
  expect(reply.get('Cache-Control')).toMatch(/^public, max-age=(8\d|90)$/);
});

test('a word that has left the bank keeps its date', async () => {
  expect((await get('date=2026-01-03')).body).toMatchObject({ word: 'retired', definition: null });
});

test.each([
  ['date=2026-02-30', 'date must be a real date written as YYYY-MM-DD'],
  ['date=today', 'such as 2026-01-01'],
  ['date=2025-12-31', 'from 2026-01-01 to 2026-01-03'],
  ['date=2026-01-04', 'from 2026-01-01 to 2026-01-03'],
  ['list=treats', "list must be english, not 'treats'"],
  ['game=chess', 'game must be twogg or wordle'],
])('%s is a 400', async (query, detail) => {
  const { body } = await get(query).expect(400).expect('Cache-Control', 'no-store');
  expect(body.detail).toContain(detail);
});

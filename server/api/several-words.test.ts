import crypto from 'node:crypto';
import request from 'supertest';
import { close, listen } from '../http-server';
import { ENGLISH, testServer } from '../testing/content';

const many = Array.from({ length: 1200 }, (_, at) => ({ ...ENGLISH.words[0]!, word: `w${at}` }));
const server = testServer({ lists: [ENGLISH, { id: 'many', name: 'Many', words: many }] });
beforeAll(() => listen(server, 0, '127.0.0.1'));
afterAll(() => close(server));

const get = (query: string) => request(server).get(`/api/words?${query}`);
async function words(query: string): Promise<string[]> {
  const { body } = await get(query).expect(200).expect('Cache-Control', 'no-store');
  return body.words.map(({ word }: { word: string }) => word);
}

test.each([
  ['list=many', 10],
  ['list=many&count=1000', 1000],
  ['count=', 5],
  ['difficulty=hard&minLength=3', 2],
  ['count=6&minLength=3', 6],
  ['count=1&unknown=&unknown', 1],
])('%s gives %i different words', async (query, count) => {
  const drawn = await words(query);
  expect([drawn.length, new Set(drawn).size]).toEqual([count, count]);
});

test('a seed fixes the words', async () => {
  expect(await words('list=many&seed=a')).toEqual(await words('list=many&seed=a'));
  expect(await words('list=many&seed=a')).not.toEqual(await words('list=many&seed=b'));
});

test('only a draw with no seed asks the secure source, for a place among all matches', async () => {
  const secure = jest.spyOn(crypto, 'randomInt');
  await words('list=many&count=2&seed=a');
  expect(secure).not.toHaveBeenCalled();
  await words('list=many&count=2');
  await request(server).get('/api/word?list=many');
  expect(secure.mock.calls).toEqual([[1200], [1199], [1200]]);
  secure.mockRestore();
});

test('draws are uniform, though the lengths hold different numbers of words', async () => {
  const lengths = [3, 4, 4, 4, 4, 4, 4, 5, 5, 9];
  const uneven = lengths.map((length, at) => ({ ...many[at]!, length }));
  const other = testServer({ lists: [{ id: 'uneven', name: 'Uneven', words: uneven }] });
  const { port } = await listen(other, 0, '127.0.0.1');
  const counts = new Map(uneven.map(({ word }) => [word, 0]));
  for (let seed = 0; seed < 500; seed++) {
    const reply = await fetch(`http://127.0.0.1:${port}/api/word?seed=${seed}`);
    const { word } = (await reply.json()) as { word: string };
    counts.set(word, counts.get(word)! + 1);
  }
  await close(other);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0);
  // The 99th percentile for 9 degrees of freedom.
  expect(chiSquared).toBeLessThan(21.67);
}, 20_000);

test.each([
  ['count=1e9', 400, 'count must be a whole number from 1 to 1000'],
  ['count=1001', 400, 'from 1 to 1000'],
  ['count=0', 400, 'from 1 to 1000'],
  ['length=-1', 400, 'from 1 up'],
  ['length=5&length=6', 400, 'only once'],
  ['minLength=9&maxLength=3', 400, 'Make minLength at most maxLength'],
  ['seed=%E0%A', 400, '%25'],
  ['count=6', 404, 'english has only 5 words. Make count at most 5.'],
  ['count=3&difficulty=hard', 404, 'only 1 word for difficulty=hard'],
  ['length=30', 404, 'No word in the list english matches length=30'],
])('%s is a %i', async (query, status, detail) => {
  const { body } = await get(query).expect(status).expect('Access-Control-Allow-Origin', '*');
  expect(body.detail).toContain(detail);
});

test.each([
  ['count=9&topic=music', 'only 1 word for topic=music. Make count at most 1.'],
  ['rhymesWith=jazz', 'matches rhymesWith=jazz. It has 6 words (length 3-7, 10).'],
  ['syllables=9', 'matches syllables=9. It has 6 words (syllables 1).'],
  ['length=30&topic=music', 'It has 6 words (length 3-7, 10). Leaving out length would work.'],
])('too few for %s ends with what bears on it', async (query, ending) => {
  const { body } = await get(query).expect(404);
  expect(body.detail.slice(-ending.length)).toBe(ending);
});

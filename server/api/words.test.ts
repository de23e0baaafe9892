import { FILTER_NAMES } from '@engine/queries/filter-parameters';
import fc from 'fast-check';
import request from 'supertest';
import { close, listen } from '../http-server';
import { JAZZ_REPLY, testServer, TREATS } from '../testing/content';
import { problemReply, wordReply } from './schemas';

const server = testServer();
beforeAll(() => listen(server, 0, '127.0.0.1'));
afterAll(() => close(server));

const get = (query: string) => request(server).get(`/api/word?${query}`);

async function wordsFor(query: string) {
  const words = new Set<string>();
  for (let seed = 0; seed < 30; seed++) words.add((await get(`${query}&seed=${seed}`)).body.word);
  return [...words].sort().join(' ');
}

test('gives a word that any origin may read and no cache may keep', async () => {
  const reply = await get('length=4')
    .expect(200)
    .expect('Content-Type', /^application\/json/);
  expect(wordReply.parse(reply.body)).toEqual(JAZZ_REPLY);
  expect(reply.headers).toMatchObject({
    'access-control-allow-origin': '*',
    'cache-control': 'no-store',
  });
  expect(reply.headers).not.toHaveProperty('etag');
});

test.each([
  ['', 'jazz planet restaurant science stone'],
  ['minLength=1', 'fox jazz planet restaurant science stone'],
  ['difficulty=HaRd&minLength=3', 'fox jazz'],
  ['minLength=7', 'restaurant science'],
  ['maxLength=4', 'jazz'],
  ['maxLength=3', 'fox'],
  ['pattern=F??', 'fox'],
  ['pattern=s**e', 'science stone'],
  ['contains=TN&without=s', 'planet'],
  ['familiarity=child,+Everyday&topic=MUSIC&partOfSpeech=noun&syllables=1', 'jazz'],
  ['rhymesWith=Phone', 'stone'],
  ['list=treats&pattern=cremeb*%C3%89e&contains=u', 'crème brûlée'],
  ['minLength=4&maxLength=6&difficulty=medium', 'planet stone'],
  ['length=5&minLength=5&maxLength=100', 'stone'],
  ['length=&difficulty=&list=&_=1&_=%&%6Cength=3', 'fox'],
  ['list=treats', 'crème brûlée'],
])('?%s draws from: %s', async (query, words) => {
  expect(await wordsFor(query)).toBe(words);
});

test('a seed gives the same word on another server, however it is escaped', async () => {
  for (let seed = 0; seed < 10; seed++) {
    const other = await request(testServer()).get(`/api/word?seed=a%20${seed}`);
    expect((await get(`seed=a+${seed}`)).body).toEqual(other.body);
  }
});

test('a seed is measured in characters', async () => {
  await get(`seed=${encodeURIComponent('🎈'.repeat(200))}`).expect(200);
});

test.each([
  ['lenght=5', 400, "Unknown parameter 'lenght': did you mean length?"],
  ['minlength=5', 400, 'did you mean minLength?'],
  ['__proto__=1', 400, 'takes difficulty, length, minLength, maxLength, pattern, contains'],
  ['difficulty=tough', 400, "difficulty must be easy, medium or hard, not 'tough'."],
  ...['-1', '0', '4.5', '1e1', '0x5', 'five', '9'.repeat(30)].map((value) => [
    `length=${value}`,
    400,
    'length must be a whole number from 1 up',
  ]),
  ['length=5&length=6', 400, 'length is repeated'],
  ['minLength=9&maxLength=3', 400, 'minLength=9 contradicts maxLength=3'],
  ['length=3&minLength=4', 400, 'minLength=4 contradicts length=3'],
  ['length=5&maxLength=4', 400, 'length=5 contradicts maxLength=4'],
  ['pattern=s.*t', 400, 'it is no regular expression'],
  [`pattern=${'?'.repeat(41)}`, 400, 'pattern must be up to 40 letters'],
  [`without=${'x'.repeat(201)}`, 400, 'at most 200'],
  ['contains=e1', 400, 'contains must be letters'],
  ['familiarity=child,baby', 400, 'child, everyday or advanced, or several with commas'],
  ['partOfSpeech=article', 400, 'noun, verb, adjective or adverb'],
  ['syllables=0', 400, 'syllables must be a whole number from 1 up'],
  ['topic=musik', 400, 'did you mean music? The list english has music.'],
  ['rhymesWith=4', 400, 'rhymesWith must be one word'],
  ['rhymesWith=stome', 400, "whose sound is known, not 'stome'. Try stone or"],
  ['edition=2', 400, 'edition must be 1 on the list english'],
  ['contains=e&without=E', 400, 'contains=e contradicts without=E. Take e out'],
  ['pattern=%C3%A9*&without=e', 400, 'pattern=é* contradicts without=e. Take e out'],
  ['pattern=%C3%A9*', 404, 'matches pattern=é*.'],
  ['pattern=F*', 404, 'minLength=1 adds 1 shorter word.'],
  ['pattern=un*&without=xn', 400, 'pattern=un* contradicts without=xn. Take n out'],
  ['pattern=s??t&length=5', 400, 'length=5 contradicts pattern=s??t'],
  ['pattern=s??t&minLength=5', 400, 'minLength=5 contradicts pattern=s??t'],
  ['pattern=*ing&maxLength=2', 400, 'pattern=*ing contradicts maxLength=2'],
  ['pattern=s??t&contains=abc', 400, 'contains=abc contradicts pattern=s??t'],
  ['pattern=un*&contains=ab&length=3', 400, 'contains=ab and pattern=un* contradict length=3'],
  ['contains=abcd&length=3', 400, 'would need 4 letters, and may have only 3'],
  ['list=treats&topic=food', 400, "The list treats has no topics, so topic can't be used"],
  ['list=treats&rhymesWith=day&syllables=3', 400, 'has no syllable counts or rhymes'],
  ['rhymesWith=stone', 404, 'No word in the list english matches rhymesWith=stone'],
  ['pattern=f*', 404, 'minLength=1 adds 1 shorter word.'],
  ['topic=music&difficulty=easy', 404, 'Leaving out topic would work.'],
  ['seed=%E0%A4', 400, "'seed' has a broken % escape"],
  [`seed=${'x'.repeat(201)}`, 400, 'seed must be at most 200 characters long'],
  ['list=englsh', 404, 'did you mean english? Choose english or treats.'],
  ['length=30', 404, 'It has 6 words (length 3-7, 10).'],
  ['length=30&difficulty=medium', 404, 'It has 2 medium words (length 5-6).'],
  ['list=treats&difficulty=hard', 404, 'matches difficulty=hard. It has only easy words'],
] as [string, number, string][])('?%s is a %i', async (query, status, detail) => {
  const reply = await get(query)
    .expect(status)
    .expect('Content-Type', /^application\/problem\+json/)
    .expect('Access-Control-Allow-Origin', '*');
  expect(problemReply.parse(reply.body)).toMatchObject({
    status,
    detail: expect.stringContaining(detail),
  });
});

test.each([
  [
    'de',
    'contains=aß',
    'contains takes single letters, and in this list ß counts as ss. Use pattern=*ß* instead.',
  ],
  [
    'de',
    'without=ß&pattern=s*',
    'without takes single letters, and in this list ß counts as ss. Take ß out of it.',
  ],
  ['fr', 'contains=Œ', 'Œ counts as oe. Use pattern=*Œ*'],
  ['ko', 'contains=한', '한 counts as ㅎㅏㄴ.'],
  ['de', 'pattern=*ß*', 'groß'],
  ['da', 'contains=æ', 'æble'],
  [null, 'contains=ß', 'groß'],
])('in the language %s, ?%s gives: %s', async (language, query, text) => {
  const words = ['groß', 'sonne', 'æble'].map((word) => ({ ...TREATS.words[0]!, word }));
  const other = testServer({ lists: [{ ...TREATS, language, words }] });
  const { body } = await request(other).get(`/api/word?${encodeURI(query)}`);
  expect(body.word ?? body.detail).toContain(text);
  expect(body.status).toBe(words.some(({ word }) => word === text) ? undefined : 400);
});

test('any query gets a word or a refusal, never a fault', async () => {
  const name = fc.constantFrom(...FILTER_NAMES, 'list', 'seed', 'toString', '');
  const value = fc.stringMatching(/^[0-9a-f?*,%+=&[\]-]{0,6}$/);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(name, value), { maxLength: 3 }), async (pairs) => {
      const { status } = await get(pairs.map((pair) => pair.join('=')).join('&'));
      expect([200, 400, 404]).toContain(status);
    }),
  );
});

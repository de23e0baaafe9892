import request from 'supertest';
import { BANK, ENGLISH, testServer, TREATS } from '../testing/content';

const server = testServer({ lists: [ENGLISH, TREATS, { ...TREATS, id: 'uk', language: 'en-GB' }] });
const get = (path: string) => request(server).get(`/api/${path}`);

test('an answer comes as a draw gives it, in any letter case', async () => {
  const { body } = await get('word?length=4');
  await get('words/JaZZ')
    .expect('Cache-Control', /^public/)
    .expect(200, { ...body, isAnswer: true, base: null, form: null });
});

test('any other accepted guess comes with null for what is not known', async () => {
  await get('words/Caf%C3%A9').expect(200, {
    word: 'cafe',
    written: 'cafe',
    length: 4,
    difficulty: null,
    definition: null,
    list: 'english',
    partsOfSpeech: [],
    topics: [],
    familiarity: null,
    syllables: null,
    isAnswer: false,
    base: null,
    form: null,
  });
});

test.each([
  ['Stones', { word: 'stones', definition: 'A rock', base: 'stone', form: 'plural' }],
  ['stones?list=uk', { definition: 'A rock', base: 'stone', list: 'uk' }],
  ['stone', { definition: 'A rock', base: null, isAnswer: true }],
  ['i', { word: 'i', written: 'I', length: 1, definition: 'The speaker', isAnswer: false }],
  ['don%E2%80%99t', { word: "don't", length: 4, definition: 'Do not' }],
  ['darn', { definition: null, base: null }],
])('%s has what the dictionary knows', async (path, known) => {
  expect((await get(`words/${path}`).expect(200)).body).toMatchObject(known);
});

test("a given list's word is found without its accents and spaces", async () => {
  const { body } = await get('words/cremebrulee?list=treats').expect(200);
  expect(body).toMatchObject({ word: 'crème brûlée', list: 'treats', isAnswer: true });
});

test.each([
  ['stoness', ['stone']],
  ['phome', []],
  ['dont', []],
  ['darm', []],
  ['jazz1', ['jazz']],
  ['__proto__', []],
  ['z'.repeat(5000), []],
  ['creme-brule?list=treats', ['crème brûlée']],
  ['stone?list=treats', []],
])('miss %# is a 404 that suggests answers only', async (path, suggestions) => {
  const { body } = await get(`words/${path}`)
    .expect(404)
    .expect('Content-Type', /problem/);
  expect(body.suggestions).toEqual(suggestions);
  expect(body.detail.length).toBeLessThan(200);
});

test("a list accepts its own words, and the bank's guesses if it is in that language", async () => {
  const guesses = async (id: string) => (await get(`lists/${id}/guesses`).expect(200)).text;
  const english = await guesses('english');
  expect(english).toMatch(/^cafe\ndarn\nfox\n[a-z\n]+\nstones\n$/);
  expect(await guesses('treats')).toBe('crème brûlée\n');
  expect(await guesses('uk')).toBe(`${english}crème brûlée\n`);
  expect((await get('words/stone?list=uk')).body.isAnswer).toBe(false);
});

test('the guesses are plain text that a cache may keep', async () => {
  const reply = await get('lists/english/guesses').expect(
    'Content-Type',
    'text/plain; charset=utf-8',
  );
  await get('lists/english/guesses').set('If-None-Match', reply.get('ETag')!).expect(304);
});

describe('words that differ only in accents or punctuation', () => {
  const words = ['café', 'cafe', 'pêche', 'côté', 'sûr', 'a-côté', 'à côté'].map((word) => ({
    ...TREATS.words[0]!,
    word,
  }));
  const guesses = 'côte côté le lé pèche pêche péché sur sûr été'.split(' ');
  const french = testServer({
    lists: [{ id: 'mots', name: 'Mots', language: 'fr', words }],
    banks: [{ ...BANK, language: 'fr', guesses: () => guesses }],
  });

  test.each([
    ['café', 'café', true],
    ['CAFE\u0301', 'café', true],
    ['cafe', 'cafe', true],
    ['a-côté', 'a-côté', true],
    ['à côté', 'à côté', true],
    ['sûr', 'sûr', true],
    ['sur', 'sur', false],
    ['côte', 'côte', false],
    ['péché', 'péché', false],
    ['le', 'le', false],
    ['lé', 'lé', false],
    ['peche', 'pêche', true],
    ['cafè', 'cafe', true],
    ['lè', 'le', false],
    ['ete', 'été', false],
  ])('%s finds %s', async (typed, word, isAnswer) => {
    const { body } = await request(french).get(`/api/words/${encodeURIComponent(typed)}`);
    expect(body).toMatchObject({ word, isAnswer });
  });
});

test('a miss names --language only where that could bring the word', async () => {
  const detail = async (path: string) => (await get(`words/${path}`).expect(404)).body.detail;
  expect(await detail('stone?list=treats')).toContain('serve it with --language en, es, fr or de.');
  expect(await detail('st0ne?list=treats')).not.toContain('--language');
  expect(await detail('house?list=uk')).not.toContain('--language');
});

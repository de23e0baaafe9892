import request from 'supertest';
import { BANK, ENGLISH, JAZZ_REPLY, testServer, TREATS } from '../testing/content';

const listOf = (id: string, language: string | null, words: string[]) => ({
  id,
  name: id,
  language,
  words: words.map((word) => ({ ...TREATS.words[0]!, word, length: word.replace(' ', '').length })),
});
const many = Array.from({ length: 300 }, (_, at) =>
  String(1000 + at).replace(/\d/g, (digit) => 'abcdefghij'.charAt(+digit)),
);
const server = testServer({
  lists: [
    ENGLISH,
    listOf('own', 'en', ['stones', 'ice cream', 'darn']),
    listOf('es', 'es', ['oso', 'ñu', 'nube', 'árbol', 'azul', 'año', 'ano']),
    listOf('many', null, many),
  ],
  banks: [BANK],
});
const get = (query: string) => request(server).get(`/api/search?${query}`);

test('gives the words as a draw does, and lets a cache keep them', () =>
  get('pattern=j*')
    .expect('Cache-Control', /^public/)
    .expect(200, { total: 1, words: [JAZZ_REPLY] }));

test.each([
  ['', 6, 'fox jazz planet restaurant science stone'],
  ['limit=2&offset=1', 6, 'jazz planet'],
  ['offset=0&limit=1', 6, 'fox'],
  ['offset=6', 6, ''],
  ['contains=q', 0, ''],
  ['letters=NOTESx', 1, 'stone'],
  ['anagramOf=No%20set!', 1, 'stone'],
  ['anagramOf=Stone', 0, ''],
  ['exclude=FOX,%20jazz,,nothing&maxLength=5', 1, 'stone'],
  ['among=guesses&maxLength=5', 5, 'cafe fox jazz phone stone'],
  ['among=guesses&rhymesWith=stone', 1, 'phone'],
  ['among=guesses&difficulty=hard', 2, 'fox jazz'],
  ['among=guesses&edition=1&length=4', 1, 'jazz'],
  ['among=guesses&list=own&contains=r', 3, 'darn ice cream restaurant'],
  ['among=guesses&list=own&pattern=st*', 2, 'stone stones'],
  ['list=es&pattern=AÑ?*&contains=ÑÓo', 1, 'año'],
  ['list=own&pattern=DÄRÑ', 1, 'darn'],
  ['list=es', 7, 'ano año árbol azul nube ñu oso'],
  ['list=es&among=guesses&exclude=ARBOL,año&contains=a', 2, 'ano azul'],
])('%s finds %i', async (query, total, words) => {
  const { body } = await get(query).expect(200);
  expect(body.total).toBe(total);
  expect(body.words.map(({ word }: { word: string }) => word).join(' ')).toBe(words);
});

test('among the guesses, only the list’s own words have a difficulty', async () => {
  const { body } = await get('among=guesses&list=own&pattern=st*');
  expect(body.words).toMatchObject([{ difficulty: null }, { difficulty: 'easy', list: 'own' }]);
});

test.each([
  ['limit=1001', "limit must be a whole number from 1 to 1000, not '1001'."],
  ['offset=-1', "offset must be a whole number from 0 up, such as 100, not '-1'."],
  ['among=all', "among must be answers or guesses, not 'all'."],
  ['count=5', "Unknown parameter 'count': did you mean limit?"],
  ['page=2', "Unknown parameter 'page': did you mean offset?"],
  ['letters=a,b', 'letters must be letters with nothing between them'],
  ['anagramOf=c4t', "anagramOf must be a word or some letters, such as listen, not 'c4t'."],
  ['exclude=a&exclude=b', 'Give it only once, with commas between its values.'],
  [`exclude=${'a,'.repeat(1001)}`, 'exclude must be at most 1000 words'],
  ['letters=abc&pattern=z*', 'pattern=z* contradicts letters=abc. Add z to letters'],
  ['anagramOf=cat&without=t', 'anagramOf=cat contradicts without=t.'],
  ['anagramOf=cat&minLength=4', 'minLength=4 contradicts anagramOf=cat.'],
])('refusal %# names its cause', async (query, detail) => {
  expect((await get(query).expect(400)).body.detail).toContain(detail);
});

test.each(['search?list=many', 'words?list=many&count=100'])(
  '%s is compressed for a client that takes it',
  async (route) => {
    const ask = (encoding: string) =>
      request(server).get(`/api/${route}`).set('Accept-Encoding', encoding);
    const gzipped = await ask('gzip').expect('Vary', 'Accept-Encoding');
    const plain = await ask('identity').expect('Vary', 'Accept-Encoding');
    expect([gzipped.get('Content-Encoding'), plain.get('Content-Encoding')]).toEqual([
      'gzip',
      undefined,
    ]);
    expect([gzipped.body.words.length, plain.body.words.length]).toEqual([100, 100]);
  },
);

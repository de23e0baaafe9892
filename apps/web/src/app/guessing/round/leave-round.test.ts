import { answer, press, question, textOf, visit } from '../../../../testing/pages';
import { http, request, save, saved, settle } from '../../../../testing/site';
import { RoundStore } from './round-store';

const DAY_MS = 86_400_000;

async function give(word: string) {
  http()
    .expectOne(({ url }) => /api\/(word|daily)$/.test(url))
    .flush({ word, definition: 'What the test means' });
  await settle();
}

async function play(route: string, ...guesses: string[]) {
  const store = (await visit(route)).get(RoundStore);
  await give('jazz');
  for (const guess of guesses) void store.guess(guess);
  await settle();
  return store;
}

const underWay = () => play('twogg', 'e');

async function yesterdaysDaily() {
  await play('twogg/daily', 'e');
  await settle(DAY_MS);
}

async function onAnotherList() {
  await underWay();
  save('twogg.free', { ...saved('twogg.free'), list: 'week-1' });
  await visit('twogg');
}

async function afterFailedDraw() {
  // The page's copy would answer for a refused easy word.
  save('twogg.settings', { level: 'hard' });
  await underWay();
  await press('New game');
  await answer('Yes, leave it');
  request('api/word').flush({ status: 404, detail: 'None.' }, { status: 404, statusText: 'No' });
  await settle();
}

test.each([
  ['Give up', underWay, 'Yes, give up'],
  ['New game', underWay, 'Yes, leave it'],
  ['Today’s word', yesterdaysDaily, 'Yes, leave it'],
  ['Switch', onAnotherList, 'Yes, leave it'],
  ['Try again', afterFailedDraw, 'Yes, leave it'],
])('%s records a loss only after a yes', async (name, arrange, yes) => {
  await arrange();
  await press(name);
  await answer('Keep playing');
  http().verify();
  expect(saved('twogg.results')).toBeFalsy();

  await press(name);
  await answer(yes);
  if (name !== 'Give up') await give('otter');
  expect(saved('twogg.results')).toMatchObject([{ word: 'jazz', won: false }]);
});

test.each([
  ['untouched', []],
  ['won', [...'jaz']],
])('New game asks nothing when the game is %s', async (_, guesses) => {
  await play('twogg', ...guesses);
  await press('New game');
  expect(question()).toBe('');
  await give('otter');
  expect(saved('twogg.free').word).toBe('otter');
});

test('New game asks when the only guess was made in another tab', async () => {
  await play('twogg');
  save('twogg.free', { ...saved('twogg.free'), guesses: ['e'] });
  await press('New game');
  expect(question()).toBe('Leave this game for a new one?');
});

test('Give up in a stale tab asks nothing, and catches up with a win', async () => {
  const store = await underWay();
  save('twogg.free', { ...saved('twogg.free'), guesses: [...'ejaz'] });
  await press('Give up');
  expect(question()).toBe('');
  expect(store.status()).toBe('won');
});

describe.each([
  ['Give up', 'Yes, give up'],
  ['New game', 'Yes, leave it'],
])('a yes to %s does nothing', (name, yes) => {
  test.each([
    ['replaced', { id: 'other', word: 'otter' }],
    ['won', { guesses: [...'ejaz'] }],
  ])('once another tab has %s the round', async (_, change) => {
    const store = await underWay();
    await press(name);
    const theirs = { ...saved('twogg.free'), ...change };
    save('twogg.free', theirs);
    store.refresh();
    await answer(yes);
    http().verify();
    expect(saved('twogg.free')).toEqual(theirs);
  });
});

test('a word from before a change of language says which language it is in', async () => {
  await underWay();
  save('languages', { page: 'en', words: 'es' });
  await visit('twogg');
  expect(textOf('.old-list p')).toBe('This word is still in English.');
});

import { TestBed } from '@angular/core/testing';
import { BANKS } from '@engine/words/bank';
import { textOf, visit } from '../../../../testing/pages';
import { save, saved, settle, startSite } from '../../../../testing/site';
import { RoundStore } from '../../guessing/round/round-store';
import { Languages, readLanguages } from './languages';

const banks = BANKS.map(({ list, name, language }) => ({ id: list, name, language, count: 2000 }));
const SITE = { api: null, lists: banks };

const prefer = (...tags: string[]) =>
  jest.spyOn(navigator, 'languages', 'get').mockReturnValue(tags);
const chooseWords = (words: string) => save('languages', { page: 'en', words });

async function open(route: string, site = SITE) {
  const store = (await visit(route, site)).get(RoundStore);
  await settle();
  return store;
}

async function win(store: RoundStore) {
  void store.guess(store.round()!.word);
  await settle();
}

afterEach(() => history.replaceState(null, '', '/'));

test('a newcomer gets the browser’s language, and keeps it when that changes', () => {
  prefer('fr-CA');
  startSite();
  TestBed.inject(Languages);
  prefer('de');
  expect(readLanguages(document)).toEqual({ page: 'fr', words: 'fr' });
});

test('someone who played before there was a choice stays in English', () => {
  prefer('de');
  save('twogg.results', []);
  expect(readLanguages(document)).toEqual({ page: 'en', words: 'en' });
});

test('?lang sets the page’s language, if there is such a page, and not the words', () => {
  chooseWords('es');
  history.replaceState(null, '', '/?lang=de');
  expect(readLanguages(document)).toEqual({ page: 'de', words: 'es' });
  history.replaceState(null, '', '/?lang=constructor');
  expect(readLanguages(document).page).toBe('en');
});

test('each language has its own daily and streak, and the English saves keep their names', async () => {
  await win(await open('wordle/daily'));
  chooseWords('de');
  const german = await open('wordle/daily');
  expect(german.round()).toMatchObject({ list: 'built-in/german', language: 'de', guesses: [] });
  expect(german.round()!.alphabet).toContain('ü');
  expect(german.resultsInLanguage()).toEqual([]);
  await win(german);
  expect(saved('wordle.daily').word).toBe('choir');
  expect(saved('wordle.daily.de').definition).toEqual(expect.any(String));
  expect(saved('wordle.results').map(({ id }) => id)).toEqual([
    'daily-2026-12-25',
    'daily-2026-12-25.de',
  ]);

  chooseWords('fr');
  await visit('archive/wordle', SITE);
  expect(textOf('.figures dd')).toBe('0 0 0');
  await visit('archive/wordle?words=de', SITE);
  expect(textOf('.figures dd')).toBe('1 1 1');
});

test.each(['2026-12-25', '2026-03-01'])(
  'a friend’s link to %s opens its own language',
  async (date) => {
    chooseWords('es');
    const store = await open(`twogg/daily/${date}?words=fr.`);
    expect(store.round()).toMatchObject({ language: 'fr', date });
    expect(saved('languages').words).toBe('es');
  },
);

test('to choose a built-in list in one game chooses the words’ language for both', async () => {
  (await open('twogg')).choose({ list: 'built-in/spanish' });
  await settle();
  expect(saved('twogg.free').list).toBe('built-in/spanish');
  expect((await open('wordle')).round()).toMatchObject({ list: 'built-in/spanish' });
});

test('a site’s own list named french is not taken for the built-in one', async () => {
  const given = { id: 'french', name: 'French', language: null, count: 1, shipped: true };
  chooseWords('fr');
  const store = await open('twogg', { api: null, lists: [given, ...banks] });
  expect(store.problem()).toContain('“French” can’t be reached');
});

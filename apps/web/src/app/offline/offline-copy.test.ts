import { TestBed } from '@angular/core/testing';
import { ENGLISH, http, request, save, settle, startSite, watch } from '../../../testing/site';
import { OfflineCopy } from './offline-copy';
import { OfflineCache } from './offline-cache';

const FILES = ['main.js', 'icon.svg', 'data/adventures/shore.json'];
const SERVED = ['api/lists/pets', 'api/adventures/vault'];
const story = (id: string) => ({ id, title: id, summary: '' });

function startWith(cached: string[], { servesNewTab = true, languageFiles = [] as string[] } = {}) {
  const held = new Set(cached);
  const assetGroups = [
    { name: 'site', urls: FILES.map((file) => `./${file}`) },
    { name: 'languages', urls: languageFiles },
  ];
  const cache = {
    manifest: async () => ({ index: 'offline.html', assetGroups, hashTable: {} }),
    remember: jest.fn(),
    has: async (url: string) => held.has(url),
    servesNewTab: async () => servesNewTab,
  };
  startSite(
    {
      lists: [ENGLISH, { id: 'pets', name: 'Pets', count: 2, language: null }],
      stories: [story('shore'), story('vault')],
    },
    [{ provide: OfflineCache, useValue: cache }],
  );
  return { held, cache, outcome: watch(TestBed.inject(OfflineCopy).complete()) };
}

const allBut = (missing: string) => [...FILES, ...SERVED].filter((url) => url !== missing);

test('a whole copy takes no request, and a story with a file needs no reply from the API', async () => {
  const { outcome } = startWith([...FILES, ...SERVED]);
  await settle();
  http().verify();
  expect(outcome).toEqual({ value: true });
});

describe.each(['icon.svg', ...SERVED])('without %s', (missing) => {
  test.each([true, false])('the cache decides, when the download is kept: %s', async (isKept) => {
    const { held, outcome } = startWith(allBut(missing));
    await settle();
    request(missing).flush(new Blob());
    if (isKept) held.add(missing);
    await settle(100);
    expect(outcome).toEqual({ value: isKept });
  });

  test('a refusal fails the try', async () => {
    const { outcome } = startWith(allBut(missing));
    await settle();
    request(missing).flush(null, { status: 403, statusText: 'Forbidden' });
    await settle(100);
    expect(outcome).toEqual({ problem: expect.any(String) });
  });
});

test('a full cache neither counts nor is remembered if a new tab would not get it', async () => {
  const { outcome, cache } = startWith([...FILES, ...SERVED], { servesNewTab: false });
  await settle();
  expect(outcome).toEqual({ value: false });
  expect(cache.remember).not.toHaveBeenCalled();
});

test.each([
  [[], ['data/french/guesses.txt']],
  [['adventure.story.hoard'], ['data/english/guesses.txt', 'data/french/guesses.txt']],
])('with French words and the saves %j, only %j is fetched', async (saves, wanted) => {
  save('languages', { page: 'en', words: 'fr' });
  saves.forEach((name) => save(name, {}));
  const banks = ['english', 'french', 'german'].map((bank) => `data/${bank}/guesses.txt`);
  const languageFiles = [...banks, 'translations/fr.json'];
  const { held, outcome } = startWith([...FILES, ...SERVED], { languageFiles });
  await settle();
  for (const file of wanted) {
    request(file).flush(new Blob());
    held.add(file);
    await settle(100);
  }
  expect(outcome).toEqual({ value: true });
});

import { TestBed } from '@angular/core/testing';
import { ENGLISH, http, request, save, settle, startSite, watch } from '../../../testing/site';
import { OfflineCopy } from './offline-copy';
import { OfflineCache } from './offline-cache';

const FILES = ['main.js', 'icon.svg'];
const STORY = { api: 'api/adventures/shore', file: 'data/adventures/shore.json' };
const SERVED = ['api/lists/pets', STORY.api];
const story = (id: string) => ({ id, title: id, summary: '' });

function startWith(cached: string[], { isServed = true, languageFiles = [] as string[] } = {}) {
  const held = new Set(cached);
  const assetGroups = [
    { name: 'site', urls: FILES.map((file) => `./${file}`) },
    { name: 'languages', urls: languageFiles },
  ];
  const cache = {
    manifest: async () => ({ index: 'offline.html', assetGroups, hashTable: {} }),
    has: async (url: string) => held.has(url),
    isServed: async () => isServed,
  };
  startSite(
    {
      lists: [ENGLISH, { id: 'pets', name: 'Pets', count: 2, language: null }],
      stories: [story('shore')],
    },
    [{ provide: OfflineCache, useValue: cache }],
  );
  return { held, outcome: watch(TestBed.inject(OfflineCopy).complete()) };
}

const allBut = (missing: string) => [...FILES, ...SERVED].filter((url) => url !== missing);

test.each(Object.values(STORY))(
  'a whole copy with a story from %s takes no request',
  async (url) => {
    const { outcome } = startWith([...allBut(STORY.api), url]);
    await settle();
    http().verify();
    expect(outcome).toEqual({ value: true });
  },
);

test.each([true, false])(
  'a story’s file comes only if the API’s reply is not kept: %s',
  async (isKept) => {
    const { held, outcome } = startWith(allBut(STORY.api));
    for (const url of isKept ? [STORY.api] : [STORY.api, STORY.file]) {
      await settle(100);
      request(url).flush(new Blob());
      if (isKept || url === STORY.file) held.add(url);
    }
    await settle(100);
    http().verify();
    expect(outcome).toEqual({ value: true });
  },
);

describe.each(['icon.svg', 'api/lists/pets'])('without %s', (missing) => {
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
    expect(outcome).toEqual({ value: false });
  });
});

test('a full cache does not count if a new tab would not get it', async () => {
  const { outcome } = startWith([...FILES, ...SERVED], { isServed: false });
  await settle();
  expect(outcome).toEqual({ value: false });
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

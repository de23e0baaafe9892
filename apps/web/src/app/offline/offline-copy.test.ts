import { TestBed } from '@angular/core/testing';
import { ENGLISH, http, request, save, settle, startSite, watch } from '../../../testing/site';
import { OfflineCopy } from './offline-copy';
import { WorkerCache } from './worker-cache';

const at = (url: string) => new URL(url, 'http://localhost/').href;
const FILES = ['main.js', 'icon.svg', 'data/adventures/shore.json'];
const SERVED = ['api/lists/pets', 'api/adventures/vault'];
const story = (id: string) => ({ id, title: id, summary: '' });

function startWith(
  cached: string[],
  { opensPages = true, script = 'main.js', languageFiles = [] as string[] } = {},
) {
  document.head.innerHTML = `<script src="${script}"></script>`;
  const held = new Set(cached.map(at));
  const cache = {
    addressOf: at,
    opensPages: async () => opensPages,
    read: async () => ({ files: FILES.map(at), languageFiles: languageFiles.map(at), held }),
  };
  startSite(
    {
      lists: [ENGLISH, { id: 'pets', name: 'Pets', count: 2, language: null }],
      stories: [story('shore'), story('vault')],
    },
    [{ provide: WorkerCache, useValue: cache }],
  );
  return { held, outcome: watch(TestBed.inject(OfflineCopy).complete()) };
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
    request(at(missing)).flush(new Blob());
    if (isKept) held.add(at(missing));
    await settle(100);
    expect(outcome).toEqual({ value: isKept });
  });

  test('a refusal fails the try', async () => {
    const { outcome } = startWith(allBut(missing));
    await settle();
    request(at(missing)).flush(null, { status: 403, statusText: 'Forbidden' });
    await settle(100);
    expect(outcome).toEqual({ problem: expect.any(String) });
  });
});

test.each([
  ['the worker has given up', { opensPages: false }],
  ['the page runs another version', { script: 'main-2.js' }],
])('a full cache does not count if %s', async (_, options) => {
  const { outcome } = startWith([...FILES, ...SERVED], options);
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
    request(at(file)).flush(new Blob());
    held.add(at(file));
    await settle(100);
  }
  expect(outcome).toEqual({ value: true });
});

import { sha1 } from '@engine/export/site/offline-manifest';
import { strToU8, unzipSync } from 'fflate';
import { press, textOf, visit } from '../../../testing/pages';
import { dropConnection, http, request, save, settle } from '../../../testing/site';
import { download } from '../ui/download';

jest.mock('../ui/download');

const PAGE = '<script id="site-settings">{}</script>';

const manifestOf = (main: string) =>
  JSON.stringify({
    index: 'offline.html',
    assetGroups: [{ name: 'site', urls: [] }],
    hashTable: { 'offline.html': sha1(PAGE), [main]: sha1('code') },
  });

async function send(name: string, text: string, status = 200) {
  request(name).flush(new Uint8Array(strToU8(text)).buffer, { status, statusText: 'Sent' });
  await settle();
}

beforeEach(async () => {
  jest.mocked(download).mockClear();
  document.head.innerHTML = '<script type="module" src="main-1.js"></script>';
  save('lists', [{ id: 'own/1', name: 'Pets', words: [['horse', 'easy', null]] }]);
  await visit('class/package/own%2F1');
  await press('Download the site');
});

test('shows progress, and downloads once after a double tap', async () => {
  await press('Download the site');
  await send('ngsw.json', manifestOf('main-1.js'));
  await send('offline.html', PAGE);
  expect(document.querySelector('progress')!.value).toBeCloseTo(1 / 3);
  await send('main-1.js', 'code');
  await send('ngsw-worker.js', 'ngsw-bypass');
  expect(download).toHaveBeenCalledTimes(1);
  const [name, zip] = jest.mocked(download).mock.calls[0]!;
  expect(unzipSync(zip as Uint8Array)).toHaveProperty(['data/lists/pets.json']);
  expect(name).toBe('pets-site.zip');
  expect(textOf('[role=status]')).toContain(name);
});

test('offers no package of a list too long for a platform to keep a pass of', async () => {
  const words = Array.from({ length: 10_001 }, () => ['horse', 'easy', null]);
  save('lists', [{ id: 'own/1', name: 'Pets', words }]);
  await visit('class/package/own%2F1');
  expect(textOf('.problem')).toContain('at most 10,000 words');
  expect(textOf('button')).not.toContain('SCORM');
});

test('Cancel ends the requests, and the download can be asked for again', async () => {
  await send('ngsw.json', manifestOf('main-1.js'));
  await press('Cancel');
  expect(
    http()
      .match(() => true)
      .map(({ cancelled }) => cancelled),
  ).toEqual([true, true, true]);
  expect(document.querySelector('progress')).toBeNull();
  await press('Download the site');
  expect(request('ngsw.json').cancelled).toBe(false);
});

test.each([
  ['can’t be reached', async () => dropConnection('ngsw.json')],
  ['development server', () => send('ngsw.json', '', 404)],
  ['has been updated', () => send('ngsw.json', manifestOf('main-2.js'))],
])('says “%s”', async (message, answer) => {
  await answer();
  await settle();
  expect(textOf('[role=alert]')).toContain(message);
});

test.each([
  ['copy of main-1.js is not as it was built', 200, 'main-1.js'],
  ['would not hand over main-1.js', 403, 'main-1.js'],
  ['has been updated', 404, 'main-2.js'],
])('says “%s” of a wrong file', async (message, status, mainNow) => {
  await send('ngsw.json', manifestOf('main-1.js'));
  await send('main-1.js', 'Sign in', status);
  await send('ngsw.json', manifestOf(mainNow));
  expect(textOf('[role=alert]')).toContain(message);
  expect(download).not.toHaveBeenCalled();
});

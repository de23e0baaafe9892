// The built-in lists beside English, through the real command.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { typed, wordhoard } from './testing/wordhoard';

type Get = (route: string) => Promise<Response>;

async function serving(args: string[], visit: (get: Get) => Promise<void>) {
  const { status } = await wordhoard(['serve', '--port', '0', ...args], {
    whileServing(stdout) {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(stdout)!;
      return visit((route) => fetch(`${address}/api/${route}`));
    },
  });
  expect(status).toBe(0);
}

test('the API draws, filters, looks up and schedules in each language', () =>
  serving([], async (get) => {
    const json = async (route: string) => (await get(route)).json();
    const { lists } = await json('lists');
    expect(lists.map(({ id, language }) => `${id} ${language}`)).toEqual([
      'english en',
      'spanish es',
      'french fr',
      'german de',
    ]);
    expect(await json('word')).toMatchObject({ list: 'english' });
    expect(await json('word?list=german&pattern=stra%C3%9F?&partOfSpeech=noun')).toMatchObject({
      word: 'straße',
      written: 'Straße',
      length: 7,
    });
    const { words } = await json('words?list=spanish&contains=%C3%B1&topic=animals&seed=1');
    expect(words.map(({ word }) => word)).toContain('araña');
    expect(await json('words/ECOLE?list=french')).toMatchObject({ word: 'école', isAnswer: true });
    expect(await json('words/ecoles?list=french')).toMatchObject({
      word: 'écoles',
      isAnswer: false,
    });
    expect((await json('words/arana?list=spanish')).word).not.toBe('araña');
    expect(await (await get('lists/german/guesses')).text()).toContain('\nnicht\n');
    expect((await json('word?list=french&rhymesWith=chat')).detail).toContain('french has no');

    for (const list of ['spanish', 'french', 'german']) {
      expect(await json(`daily?list=${list}&date=2026-12-26`)).toMatchObject({
        list,
        number: 360,
        definition: expect.any(String),
      });
    }
  }));

test('a given french.csv takes the place of the built-in list', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
  const file = path.join(folder, 'french.csv');
  writeFileSync(file, 'word,definition\nlapin,rabbit\n');
  await serving(['--wordlist', file], async (get) => {
    const { lists } = await (await get('lists')).json();
    expect(lists.map(({ id }) => id)).toEqual(['french', 'english', 'spanish', 'german']);
    expect(lists[0]).toMatchObject({ count: 1, isBuiltIn: false });
    expect(await (await get('word')).json()).toMatchObject({ definition: 'rabbit' });
    expect((await get('daily?list=french')).status).toBe(400);
  }).finally(() => rmSync(folder, { recursive: true }));
});

test.each([
  ['--language', 'de-AT'],
  ['--wordlist', 'german'],
])('%s %s plays and solves in German', async (...option) => {
  const { stdout } = await wordhoard(['solve', 'wordle', 'Käse', ...option]);
  expect(stdout).toMatch(/^käse: .* käse\n$/);
  const played = await wordhoard(['play', 'twogg', '--seed', 'a', ...option], {
    input: typed('äöüqxyjvpwzkfbmgo'),
  });
  expect(played.stdout).toMatch(/The word was \p{L}+/u);
  expect(played.stdout + played.stderr).toContain('It means: ');
});

test('a language with no built-in list is refused, with those that there are', async () => {
  const { status, stderr } = await wordhoard(['play', 'wordle', '--language', 'it']);
  expect(status).toBe(1);
  expect(stderr).toContain('Use --language en, es, fr or de');
});

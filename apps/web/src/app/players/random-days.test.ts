// Players on two devices play, switch, hand in, export and import, while writes fail.

import { getDebugNode } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { folderOf, nameIn } from '@engine/players/folders';
import { randomItem, seededRandom } from '@engine/random';
import { collect } from '@engine/teaching/classes/collect';
import { termOf } from '@engine/teaching/classes/term';
import { smallClass, withList } from '@engine/teaching/classes/testing/classes';
import { findHandInLinks } from '@engine/teaching/results/find-links';
import {
  chooseName,
  doTheWork,
  go,
  joinRoute,
  linkShown,
  ONE_WORD,
  THIS_WEEK,
} from '../../../testing/classes';
import { pickBackup } from '../../../testing/backup';
import { press, textOf, visit } from '../../../testing/pages';
import { http, save, settle } from '../../../testing/site';
import { Players } from '../core/saves/players';
import { Saves } from '../core/saves/saves';
import { RoundStore } from '../guessing/round/round-store';

const PUPILS = ['Ana', 'Ben', 'Zoë'];
const STEPS = 24;
const setItem = Storage.prototype.setItem;

/** Each stored save, with the name of the player whose it is. */
function stored() {
  const saves = new Map(
    Object.entries<string>(localStorage).map(([key, text]) => [
      key.replace('wordhoard:/:', ''),
      JSON.parse(text).data,
    ]),
  );
  return [...saves].map(([key, data]) => ({
    name: nameIn(key),
    data,
    owner: saves.get(`${folderOf(key)}player`)?.name ?? '',
  }));
}

/** As `word by player`. */
const gamesStored = () =>
  stored()
    .filter(({ name }) => name === 'twogg.results')
    .flatMap(({ data, owner }) => data.map(({ word }) => `${word} by ${owner}`) as string[]);

test.each(Array.from({ length: 12 }, (_, seed) => seed))('days %i', async (seed) => {
  const random = seededRandom(`days ${seed}`);
  const oneOf = <T>(...items: T[]) => randomItem(items, random)!;
  let failing = 0;
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation((key, text) => {
    if (random() < failing) throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(localStorage, key, text);
  });
  const files: string[] = [];
  Object.assign(URL, { createObjectURL: () => 'blob:', revokeObjectURL: jest.fn() });
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation();
  jest
    .spyOn(window, 'Blob')
    .mockImplementation((parts) => (files.push(parts![0] as string), {}) as Blob);

  let taught = withList(smallClass(), ONE_WORD, THIS_WEEK);
  // One device is a family's, and the other is new.
  save('player', { id: 'mum', name: 'Mum' });
  let here = { storage: {}, games: new Set<string>() };
  let there = { storage: {}, games: new Set<string>() };
  const [played, finished, saidSaved] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let count = 0;
  /** Of different letters each time, so that a game or a result can be told by it. */
  const newWord = () => `z${'abcdefgh'[++count % 8]}${'ijklmn'[Math.floor(count / 8)]}`;
  const playing = () =>
    TestBed.inject(Players)
      .all()
      .find(({ folder }) => folder === TestBed.inject(Saves).folder())?.name;
  const choose = async (name: string) => {
    await go('/backup');
    await go(joinRoute(taught));
    await chooseName(name);
    expect(playing()).toBe(name);
  };

  const actions = {
    reload: () => visit('backup'),
    async changeDevice() {
      here.storage = { ...localStorage };
      [here, there] = [there, here];
      localStorage.clear();
      for (const [key, text] of Object.entries<string>(here.storage))
        setItem.call(localStorage, key, text);
      await visit('backup');
    },
    async switchPlayer() {
      await go('/players');
      const { label } = oneOf(...TestBed.inject(Players).all());
      if (TestBed.inject(Players).areSeveral()) await chooseName(label);
    },
    async play() {
      if (!playing()) await choose(oneOf(...PUPILS));
      await go('/twogg');
      const store = getDebugNode(document.querySelector('app-twogg-page'))!.injector.get(
        RoundStore,
      );
      store.newGame();
      await settle();
      const word = newWord();
      for (const asked of http().match(({ url }) => url === 'api/word'))
        if (!asked.cancelled) asked.flush({ word, definition: null });
      await settle();
      for (const letter of word) await press(letter.toUpperCase(), 'app-letter-keys');
      expect(store.status()).toBe('won');
      played.add(`${word} by ${playing()}`);
    },
    async practise() {
      const [name, slip] = [oneOf(...PUPILS), newWord()];
      await choose(name);
      // Only half of an earlier pass was stored.
      if (textOf('[aria-labelledby=this-week] button') === 'Carry on') return;
      finished.add(`${slip} by ${name}`);
      if ((await doTheWork(slip)).startsWith('Your result is saved'))
        saidSaved.add(`${slip} by ${name}`);
    },
    async handIn() {
      await go(joinRoute(taught));
      await go('/class/hand-in/otters');
      const { taught: after, receipt } = collect(taught, findHandInLinks(linkShown()), THIS_WEEK);
      expect([...receipt.skipped, ...receipt.renamed]).toEqual([]);
      taught = after;
    },
    async export() {
      await go('/backup');
      const buttons = [...document.querySelectorAll<HTMLElement>('app-backup > .row > button')];
      if (playing()) oneOf(...buttons).click();
    },
    async import() {
      if (files.length === 0) return;
      await go('/backup');
      const text = oneOf(...files);
      await pickBackup(text);
      if (textOf('app-backup > [aria-live]').includes('Imported'))
        for (const [, word] of text.matchAll(/"word":"(z\w\w)"/g))
          expect(gamesStored().join()).toContain(word);
    },
  };

  await visit('backup');
  const { play, practise } = actions;
  for (let step = 0; step < STEPS; step++) {
    failing = oneOf(0, 0, 0.3, 1);
    await oneOf<() => Promise<unknown>>(...Object.values(actions), play, practise, practise)();
    const games = gamesStored();
    expect(games.filter((game) => !played.has(game))).toEqual([]);
    expect(games).toEqual([...new Set(games)]);
    expect(games).toEqual(expect.arrayContaining([...here.games]));
    here.games = new Set(games);
  }

  failing = 0;
  for (let device = 0; device < 2; device++) {
    await actions.changeDevice();
    await actions.handIn();
  }
  const results = termOf(taught, [THIS_WEEK]).rows.flatMap(({ pupil, cells }) =>
    cells[0]!.attempts.map(({ handIn }) => `${handIn.typed![0]![1]} by ${pupil.name}`),
  );
  expect(results.filter((result) => !finished.has(result))).toEqual([]);
  expect(results).toEqual([...new Set(results)]);
  expect(results).toEqual(expect.arrayContaining([...saidSaved]));
  expect(played.size + finished.size).toBeGreaterThan(0);
});

import { roundOf } from '@engine/guessing/testing/rounds';
import { withResult } from '@engine/guessing/results';
import { twogg } from '@engine/guessing/twogg/twogg';
import { press, textOf, visit } from '../../../../testing/pages';
import { notices, save, settle } from '../../../../testing/site';
import { RoundStore } from '../../guessing/round/round-store';

const listOf = (word: string) => ({ id: 'own/a', name: 'Week', words: [[word, 'easy', null]] });
const winsOf = (count: number) =>
  Array.from({ length: count }, (_, id) =>
    withResult([], twogg, roundOf('a', { id: String(id), guesses: ['a'] }), 0),
  ).flat();

async function warningOn(route: string) {
  await visit(route);
  await settle();
  return textOf('app-storage-warning');
}

async function win(route: string) {
  const store = (await visit(route, { api: null })).get(RoundStore);
  await store.guess(store.round()!.word);
  await settle();
}

let persist: jest.SpyInstance;

beforeEach(() => {
  persist = jest.spyOn(navigator.storage, 'persist').mockResolvedValue(false);
  Object.assign(URL, { createObjectURL: () => 'blob:', revokeObjectURL: jest.fn() });
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation();
});

test('a first win asks for persistent storage, and alarms nobody', async () => {
  await win('wordle');
  expect([persist.mock.calls.length, notices()]).toEqual([1, []]);
  expect(await warningOn('')).toBe('');
});

test('a list is warned of until it has a backup, and again once it is edited', async () => {
  save('storage.warned', true);
  save('lists', [listOf('ottre')]);
  for (const route of ['', 'lists', 'class/results', 'backup'])
    expect(await warningOn(route)).toMatch(/No backup yet: 1 word list\..*Home Screen.*import/);
  await press('Export');
  expect(textOf('app-storage-warning')).toBe('');
  expect(await warningOn('lists')).toBe('');
  save('lists', [listOf('otter')]);
  expect(await warningOn('lists')).toContain('1 word list');
});

test('someone who only opens a game is told there, on each visit until a backup', async () => {
  save('twogg.results', winsOf(4));
  for (const route of ['wordle', 'wordle/daily']) {
    await win(route);
    expect(notices()).toEqual([expect.stringContaining('may delete')]);
  }
  await visit('backup');
  await press('Export');
  await win('wordle/daily/2026-12-24');
  expect(notices()).toEqual([]);
});

test('persistent storage needs no warning, and the Home Screen is not offered from there', async () => {
  save('lists', [listOf('otter')]);
  jest
    .spyOn(window, 'matchMedia')
    .mockImplementation((query) =>
      Object.assign(new EventTarget(), { matches: query.includes('standalone') }),
    );
  expect(await warningOn('backup')).toMatch(/1 word list/);
  expect(await warningOn('backup')).not.toMatch(/Home Screen/);
  persist.mockResolvedValue(true);
  expect(await warningOn('backup')).toBe('');
});

test('a browser that asks the player, and gets no answer, has not granted it', async () => {
  save('lists', [listOf('otter')]);
  persist.mockReturnValue(new Promise(() => undefined));
  await visit('lists');
  await settle(1000);
  expect(textOf('app-storage-warning')).toContain('1 word list');
});

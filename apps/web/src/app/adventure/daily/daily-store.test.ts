import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { settingOn } from '@engine/adventure/daily/rota';
import { gameOn, SHED, WIN } from '@engine/adventure/daily/testing/games';
import { MOST_UNDER_WAY } from '@engine/saves/daily-adventures';
import { DATA_FILES } from '@engine/site';
import { addDays } from '@engine/words/calendar';
import { press, textOf, visit } from '../../../../testing/pages';
import {
  dropConnection,
  limitStorage,
  notices,
  save,
  saved,
  settle,
} from '../../../../testing/site';
import { AdventureStore } from '../play/adventure-store';
import { DailyStore } from './daily-store';

const [TODAY, YESTERDAY] = ['2026-12-25', '2026-12-24'];
const NAME = `adventure.daily.${TODAY}`;
const DAY_MS = 86_400_000;

async function open(below = '') {
  const store = (await visit(`adventure/daily${below}`, { api: null })).get(DailyStore);
  await settle();
  return store;
}

async function play(store: DailyStore, ...lines: string[]) {
  for (const line of lines) store.submit(line);
  await settle();
}

/** Puts the small fixed story in today's place. */
const begin = (...lines: string[]) => save(NAME, gameOn(TODAY, ['look', ...lines]));

test('nothing is stored before the first line, and then the whole story with its par', async () => {
  const store = await open();
  expect([textOf('h1'), textOf('.standing'), saved(NAME)]).toEqual([
    'Daily #359',
    '0 moves · par 40',
    undefined,
  ]);
  await play(store, 'look');
  expect(saved(NAME)).toMatchObject({
    kind: 'daily',
    par: 40,
    file: { title: store.story()?.title },
  });
});

test('a game under way keeps its story, whatever the pieces make now', async () => {
  begin('east');
  await open();
  expect(textOf('.about')).toMatch(/The Shed ?1 move · par 5/);
  expect(textOf('main')).not.toContain('editor');
});

test('pieces that fail to come are explained, and can be tried again', async () => {
  const store = await open();
  store.reopen();
  TestBed.tick();
  dropConnection(DATA_FILES.dailyPieces(settingOn(TODAY)));
  await settle();
  expect(textOf('[role=alert]')).toContain('could not be loaded');
  await press('Try again');
  expect(store.view()?.status).toBe('playing');
});

test('a win is recorded once, and shown again after undo, restart and a reload', async () => {
  begin();
  await play(await open(), 'east', 'west', ...WIN);
  const results = saved('adventure.results');
  expect(results).toMatchObject([{ date: TODAY, kind: 'daily', par: 5, tally: { moves: 5 } }]);
  await play(await open(), 'undo', 'restart', ...WIN);
  expect(saved('adventure.results')).toEqual(results);
  expect(textOf('app-daily-outcome')).toMatch(/5 moves on par ?1 day streak/);
  localStorage.removeItem(`wordhoard:/:${NAME}`);
  await open();
  expect(textOf('app-daily-outcome')).toContain('5 moves on par');
});

test('a stale tab plays on from the other tab’s win, and scores nothing', async () => {
  begin();
  const stale = await open();
  save(NAME, gameOn(TODAY, WIN));
  await play(stale, 'undo', 'use bell');
  expect(saved('adventure.results')).toMatchObject([{ tally: { moves: 3, undos: 0 } }]);
});

test('at midnight an untouched story gives way, and one under way counts for its own day', async () => {
  const untouched = await open();
  await settle(DAY_MS / 2);
  expect(untouched.date()).toBe(addDays(TODAY, 1));

  jest.setSystemTime(new Date(2026, 11, 25, 12));
  begin('east');
  const begun = await open();
  await settle(DAY_MS / 2);
  expect(begun.date()).toBe(TODAY);
  await play(await open(), ...WIN.slice(1));
  expect(saved('adventure.results')).toMatchObject([{ date: TODAY, kind: 'daily' }]);
  expect(textOf('.about')).toMatch(/Begun on 25 Dec 2026 ?Today’s story/);
});

test('a past day is an archive game', async () => {
  await play(await open(`/${YESTERDAY}`), 'look');
  expect(saved(`adventure.daily.${YESTERDAY}`).kind).toBe('archive');
  expect(textOf('.about')).toContain('From the archive: 24 Dec 2026');
});

test.each([
  ['2026-12-26', /opens here at midnight.*Play today’s story/],
  ['2030-01-01', /isn’t out yet/],
  ['2025-12-31', /There was no daily/],
  ['2026-02-30', /no such date/],
  ['x', /0 moves/],
])('the date %s leads on', async (date, text) => {
  await visit(`adventure/daily/${date}`, { api: null });
  await settle();
  expect(textOf('main')).toMatch(text);
});

test('a site’s own story named daily has an address and a save of its own', async () => {
  const stories = [{ id: 'daily', title: 'Mine', summary: '', shipped: true }];
  expect(
    (await visit('adventure/story/daily', { api: null, stories })).get(AdventureStore).id,
  ).toBe('daily');
});

test('a save whose story is damaged is set aside', async () => {
  save(NAME, { ...gameOn(TODAY, ['east']), file: { ...SHED, start: 'nowhere' } });
  const store = await open();
  expect([store.view()?.status, store.game()?.tally.moves]).toEqual(['playing', 0]);
  expect(notices()).toEqual([expect.stringContaining('set aside')]);
  expect(Object.values(localStorage).join()).toContain('nowhere');
});

test('with storage full the game is won in memory, and the editor says why it can’t open', async () => {
  begin();
  const store = await open();
  limitStorage(0);
  await play(store, ...WIN);
  expect(textOf('app-daily-outcome')).toMatch(/3 moves 2 under par ?1 day streak/);
  await press('Open in the editor');
  expect(textOf('[role=alert]')).toContain('No copy was made');
  expect(notices()).toEqual([expect.stringContaining('Nothing is being saved')]);
});

test('the player is told of an old game that makes way', async () => {
  for (let days = 1; days <= MOST_UNDER_WAY; days++) {
    const date = addDays(TODAY, -days);
    save(`adventure.daily.${date}`, gameOn(date, ['east']));
  }
  begin();
  const store = await open();
  await play(store, 'look');
  expect(notices()).toEqual([]);
  await play(store, 'east');
  expect(notices()).toEqual([expect.stringContaining(`#${359 - MOST_UNDER_WAY}`)]);
});

test('the editor gets one copy, which a second press leaves as it was edited', async () => {
  begin(...WIN);
  const edit = async () => {
    await open();
    const navigate = jest.spyOn(TestBed.inject(Router), 'navigate').mockResolvedValue(true);
    await Promise.all([press('Open in the editor'), press('Open in the editor')]);
    expect(navigate.mock.calls).toEqual([[['editor', `own/daily-${TODAY}`]]]);
  };
  await edit();
  const [copy] = saved('adventure.stories');
  expect(copy.yaml).toContain('title: The Shed\n');
  save('adventure.stories', [{ ...copy, yaml: 'edited' }]);
  await edit();
  expect(saved('adventure.stories')).toEqual([{ ...copy, yaml: 'edited' }]);
});

import { createEnvironmentInjector, EnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { ActivatedRoute } from '@angular/router';
import { twogg } from '@engine/guessing/twogg/twogg';
import { answer, press, question, textOf, visit } from '../../../../testing/pages';
import {
  dropConnection,
  http,
  refuse,
  request,
  save,
  saved,
  settle,
} from '../../../../testing/site';
import { PATIENCE_MS } from '../../core/api/api';
import { Saves } from '../../core/saves/saves';
import { Advice } from './advice';
import { provideRound } from './provide-round';
import { RoundStore } from './round-store';

const DAY_MS = 86_400_000;
const status = () => textOf('[role=status]');
const reopen = async (route: string) => (await visit(route)).get(RoundStore);

async function give(word: string, url = 'api/word') {
  request(url).flush({ word, definition: 'What the test means' });
  await settle();
}

async function open(route: string, word: string) {
  const store = await reopen(route);
  await give(word, route.endsWith('daily') ? 'api/daily' : 'api/word');
  return store;
}

async function guess(store: RoundStore, ...guesses: string[]) {
  const taken = Promise.all(guesses.map((input) => store.guess(input)));
  await settle();
  return taken;
}

/** It shares the storage, and hears no storage event. */
function openOtherTab() {
  const route = { provide: ActivatedRoute, useValue: { snapshot: { data: { mode: 'free' } } } };
  const providers = [Saves, provideRound(twogg), route];
  return createEnvironmentInjector(providers, TestBed.inject(EnvironmentInjector)).get(RoundStore);
}

describe('while a word is on its way', () => {
  test('one that arrives just after a setting was changed is not played', async () => {
    const store = await reopen('twogg');
    store.choose({ byList: { english: { level: 'hard' } } });
    await give('otter');
    await give('jazz');
    expect(store.round()?.word).toBe('jazz');
  });

  test('a second New game asks for no other, and no guess is taken', async () => {
    const store = await open('twogg', 'science');
    await press('New game');
    await press('New game');
    expect(await guess(store, 's')).toEqual([false]);
    await give('jazz');
    expect(status()).toContain('4 letters');
    http().verify();
  });

  test.each([
    ['untouched', []],
    ['under way', ['s']],
  ])('a new setting applies to it, with the game %s', async (_, guesses) => {
    await guess(await open('twogg', 'science'), ...guesses);
    await press('New game');
    if (question()) await answer('Yes, leave it');
    const easy = http().expectOne('api/word?list=english&difficulty=easy&familiarity=child');
    expect(status()).toContain('Choosing a word');
    const level = [...document.querySelectorAll('option')].find(({ text }) => /hard/i.test(text))!;
    level.selected = true;
    level.dispatchEvent(new Event('change', { bubbles: true }));
    await settle();
    await give('jazz');
    expect(easy.cancelled).toBe(true);
    expect(status()).toContain('4 letters');
    expect(saved('twogg.free').filter).toEqual({ difficulty: 'hard' });
  });

  test('a move in another tab keeps the game', async () => {
    await open('twogg', 'science');
    await press('New game');
    await guess(openOtherTab(), 's');
    await give('jazz');
    expect(status()).toContain('S is a hit');
    expect(saved('twogg.free').word).toBe('science');
  });

  test('a slow API gives way to the copy, whose word gets its definition', async () => {
    const store = await reopen('twogg');
    await settle(PATIENCE_MS);
    expect(request('api/word').cancelled).toBe(true);
    expect(store.round()?.definition).toEqual(expect.any(String));
  });
});

test.each([
  ['is busy', () => refuse('api/word', 429, 'Wait.')],
  ['is broken', () => request('api/word').flush('Bad gateway', { status: 502, statusText: 'Bad' })],
  ['is unreachable', () => dropConnection('api/word')],
])('only one game asks an API that %s', async (_, fail) => {
  const store = await open('twogg', 'science');
  for (const reply of [fail, () => http().expectNone(({ url }) => url === 'api/word')]) {
    await guess(store, 'e');
    await press('New game');
    await answer('Yes, leave it');
    reply();
    await settle();
    expect(status()).toContain('Pick one');
  }
});

test('a refusal is shown, and the game is kept', async () => {
  // The page's copy would answer for a refused easy word.
  save('twogg.settings', { level: 'hard' });
  const store = await open('twogg', 'science');
  await guess(store, 'e');
  await press('New game');
  await answer('Yes, leave it');
  refuse('api/word', 404, 'No <b>word</b> matches.');
  await settle();
  expect(textOf('[role=alert]')).toBe('No <b>word</b> matches.');
  expect(store.round()).toMatchObject({ word: 'science', guesses: ['e'] });
  expect(document.querySelector('button[aria-label="E, hit"]')).not.toBeNull();
});

test('a setting waits for the next game when this one is under way, also after a reload', async () => {
  const store = await open('twogg', 'science');
  await guess(store, 's');
  store.choose({ byList: { english: { level: 'hard' } } });
  await settle();
  http().verify();
  expect((await reopen('twogg')).round()).toMatchObject({ word: 'science', guesses: ['s'] });
  http().verify();
});

describe('results', () => {
  test('a stale tab neither overwrites a win nor counts it twice', async () => {
    const store = await open('twogg', 'jazz');
    const stale = openOtherTab();
    await guess(store, ...'jaz');
    expect(stale.status()).toBe('playing');
    stale.giveUp();
    expect(await guess(stale, 'q')).toEqual([false]);
    expect(stale.status()).toBe('won');
    expect(saved('twogg.results')).toMatchObject([{ word: 'jazz', won: true }]);
  });

  test('a stale tab’s move never lands on the next round', async () => {
    await open('twogg', 'jazz');
    const [guessing, quitting] = [openOtherTab(), openOtherTab()];
    await press('New game');
    await give('science');
    quitting.giveUp();
    expect(await guess(guessing, 'q')).toEqual([false]);
    expect(saved('twogg.free')).toMatchObject({ word: 'science', guesses: [], gaveUp: false });
  });

  test('a game that is left is a loss only after a guess', async () => {
    const store = await open('twogg', 'jazz');
    await press('New game');
    await give('science');
    await guess(store, 'e');
    await press('New game');
    await answer('Yes, leave it');
    await give('otter');
    expect(store.results()).toMatchObject([{ word: 'science', won: false }]);
  });
});

describe('at midnight', () => {
  test('an untouched daily gives way', async () => {
    const store = await open('wordle/daily', 'choir');
    await settle(DAY_MS / 2);
    await give('otter', 'api/daily');
    expect(store.round()).toMatchObject({ word: 'otter', date: '2026-12-26' });
    expect(store.results()).toBeUndefined();
  });

  test('a daily under way keeps its word, and counts once, for the day it began', async () => {
    await guess(await open('wordle/daily', 'choir'), 'aeiou');
    await settle(DAY_MS / 2);
    const store = await reopen('wordle/daily');
    await guess(store, 'choir', 'choir');
    expect(status()).toContain('You won in 2');
    expect(saved('wordle.results')).toMatchObject([{ date: '2026-12-25' }]);
    await press('Today’s word');
    await give('otter', 'api/daily');
    expect(textOf('main')).toContain('Daily #360');
  });
});

test('an evil game asks no API, and moves away from a right guess', async () => {
  save('wordle.settings', { evil: true });
  const store = await reopen('wordle');
  const { word } = store.round()!;
  await guess(store, word);
  expect(store.status()).toBe('playing');
  expect(store.round()).toMatchObject({ kind: 'evil', guesses: [word], definition: null });
  await press('Give up');
  await answer('Yes, give up');
  expect(store.results()).toMatchObject([{ kind: 'evil', definition: expect.any(String) }]);
  http().verify();
});

test('real words only refuses the rest, never the target, and keeps guesses in order', async () => {
  save('wordle.settings', { realWordsOnly: true });
  const store = await open('wordle', 'zorble');
  expect(await guess(store, 'aeiou')).toEqual([false]);
  expect(status()).toContain('not in the dictionary');
  expect(await guess(store, 'colours', 'zorble')).toEqual([true, true]);
  expect(store.refusal()).toBeNull();
  expect(status()).toContain('You won in 2');
});

describe('hints', () => {
  const move = { guess: 'stone', reason: { code: 'narrows', words: 9, most: 2, mayWin: false } };
  const solver = () => jest.mocked(TestBed.inject(Advice).bestMove);
  let store: RoundStore;

  beforeEach(async () => {
    store = await open('wordle', 'lantern');
    await store.hint();
    await store.hint();
    await guess(store, 'mist');
  });

  test('are the definition, a letter and the solver’s move', async () => {
    solver().mockResolvedValue(move);
    await store.hint();
    expect(saved('wordle.free').hints).toMatchObject([
      { masked: 'What the test means' },
      { letter: 'l', place: 0 },
      move,
    ]);
  });

  test('are worked out one at a time, and dropped when a guess overtakes them', async () => {
    solver().mockReturnValue(new Promise((resolve) => setTimeout(resolve, 100, move)));
    void store.hint();
    void store.hint();
    expect(await guess(store, 'aeiou')).toEqual([true]);
    expect(store.hintAwaitedAt()).toBe(1);
    await settle(100);
    expect(solver()).toHaveBeenCalledTimes(1);
    expect(store.hintAwaitedAt()).toBeUndefined();
    expect(store.round()?.hints).toHaveLength(2);
  });

  test('that fail are explained, and not counted', async () => {
    solver().mockRejectedValue(new Error('No worker'));
    await store.hint();
    expect(store.refusal()).toContain('try again');
    expect(store.round()?.hints).toHaveLength(2);
  });
});

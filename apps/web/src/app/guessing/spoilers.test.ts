// The real pages, with the real solver in place of its worker.

import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { poolFilterOf } from '@engine/guessing/pool';
import { createAdvisor } from '@engine/guessing/registry/advisors';
import { answer, question, textOf, visit } from '../../../testing/pages';
import { http, saved, settle, watch } from '../../../testing/site';
import { Lists } from '../core/words/lists';
import { Advice } from './round/advice';
import { RoundStore } from './round/round-store';

const ONLY_WORD = 'Only one word still fits. Let the solver give it away?';
const MAYBE_WORD = 'This hint may give the word away. Show it?';

const button = () => document.querySelector<HTMLElement>('app-hint-button button')!;
const hints = () => textOf('[aria-label=Hints] p');
const status = () => textOf('[role=status]');
let store: RoundStore;

async function open(game: string, word: string, choice: object) {
  const settings = { version: 2, data: { byList: { english: { level: 'any', ...choice } } } };
  localStorage.setItem(`wordhoard:/:${game}.settings`, JSON.stringify(settings));
  store = (await visit(game)).get(RoundStore);
  const bank = watch(TestBed.inject(Lists).wordsOf('english'));
  http()
    .expectOne(({ url }) => url === 'api/word')
    .flush({ word, definition: 'What the test means' });
  await settle();
  jest
    .mocked(TestBed.inject(Advice).bestMove)
    .mockImplementation(async (rules, round) =>
      createAdvisor(rules, bank.value!, poolFilterOf(round), 'en').bestMove(round),
    );
}

async function tap(times = 1) {
  for (let done = 0; done < times; done++) {
    button().click();
    await settle();
  }
}

async function guess(...inputs: string[]) {
  for (const input of inputs) await store.guess(input);
  await settle();
}

describe('Wordle’s “universe”, with the topic space', () => {
  beforeEach(() => open('wordle', 'universe', { topic: 'space' }));

  test('is not named by three taps and no guess', async () => {
    await tap(3);
    expect(hints()).toBe('Meaning What the test means Letter 1 is U.');
    expect(status()).toBe('There are no more hints until you make a guess.');
  });

  test('is named only after a yes, and a no costs nothing and leaves the letters', async () => {
    await tap(2);
    await guess('star');
    await tap();
    expect(question()).toBe(ONLY_WORD);
    expect(JSON.stringify(saved('wordle.free').hints) + textOf('body')).not.toContain('universe');
    await answer('Keep playing');
    expect(store.round()!.hints).toHaveLength(2);
    await tap();
    expect(hints()).toContain('Letter 2 is N.');
    await tap();
    await answer('Yes, show it');
    await guess('moon');
    expect(hints()).toContain('Try “universe”. It is the only word that still fits.');
    expect(button().getAttribute('aria-label')).toBe('Hint: none left');
  });

  test.each([
    ['gave up', () => store.giveUp()],
    ['left the page', () => TestBed.inject(Router).navigateByUrl('/archive/wordle')],
  ])('is not asked about if the player %s while the solver worked', async (_, leave) => {
    await tap(2);
    await guess('star');
    const move = { guess: 'universe', reason: { code: 'only-word' } };
    jest
      .mocked(TestBed.inject(Advice).bestMove)
      .mockReturnValue(new Promise((resolve) => setTimeout(resolve, 100, move)));
    await tap();
    void leave();
    await settle();
    await settle(100);
    expect(question()).toBe('');
    expect(saved('wordle.free').hints).toHaveLength(2);
  });
});

test('a letter from which the assist would spell the word is asked about', async () => {
  await open('wordle', 'star', {});
  // These leave the runs “star” and “atsr”, so its first letter settles the third.
  await guess('ztzr', 'rats', 'zszz');
  await tap(2);
  expect([question(), hints()]).toEqual([MAYBE_WORD, 'Meaning What the test means']);
});

test('TWoGG’s solver waits until a hinted letter is guessed, and its move counts once', async () => {
  await open('twogg', 'rabbit', {});
  await guess('z');
  await tap(3);
  expect(hints()).toBe('Meaning What the test means The word has the letter R.');
  expect(store.round()!.hints).toHaveLength(2);
  await guess('r');
  await tap();
  expect(hints()).toContain('Try “e”.');
  await guess('q');
  await tap();
  expect(status()).toBe('The solver’s move is the same, so it counts once.');
  expect(store.round()!.hints).toHaveLength(3);
});

test('TWoGG’s last letter is asked about', async () => {
  await open('twogg', 'rabbit', {});
  await guess(...'rabi');
  await tap(2);
  expect([question(), hints()]).toEqual([MAYBE_WORD, 'Meaning What the test means']);
});

test('a daily that was opened and left is not shown above the next', async () => {
  await visit('wordle/daily', { api: null });
  const { word } = saved('wordle.daily');
  jest.setSystemTime(new Date(2026, 11, 26, 8));
  await visit('wordle/daily', { api: null });
  expect(saved('wordle.daily').date).toBe('2026-12-26');
  expect(textOf('main')).not.toContain(word);
});

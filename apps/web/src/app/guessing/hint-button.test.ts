import { TestBed } from '@angular/core/testing';
import { textOf, visit } from '../../../testing/pages';
import { request, save, saved, settle } from '../../../testing/site';
import { Advice } from './round/advice';
import { Preferences } from './round/preferences';
import { guardSecondTaps } from '../ui/second-tap';
import { RoundStore } from './round/round-store';

const MOVE = { guess: 'stone', reason: { code: 'narrows', words: 9, most: 2, mayWin: false } };
const button = () => document.querySelector<HTMLElement>('app-hint-button button')!;
const offer = () => button().getAttribute('aria-label');
const hints = () => textOf('[aria-label=Hints] p');
const solver = () => jest.mocked(TestBed.inject(Advice).bestMove);

async function give(word: string) {
  request('api/word').flush({ word, definition: 'What the test means' });
  await settle();
}

async function open(word: string) {
  const page = await visit('wordle');
  await give(word);
  solver().mockResolvedValue(MOVE);
  return { store: page.get(RoundStore), preferences: page.get(Preferences) };
}

/** Gives what the button offered before each tap. */
async function tap(times: number) {
  const offers = [];
  while (offers.length < times) {
    offers.push(offer());
    button().click();
    await settle();
  }
  return offers;
}

async function guess(store: RoundStore, input: string) {
  await store.guess(input);
  await settle();
}

test('the button says what it gives next, and never spells the word', async () => {
  const { store } = await open('choir');
  expect(await tap(3)).toEqual(['Hint: meaning', 'Hint: a letter', 'Hint: guess first']);
  expect(textOf('[role=status]')).toBe('There are no more hints until you make a guess.');
  expect(hints()).not.toContain('Letter 2');
  await guess(store, 'moist');
  expect(await tap(2)).toEqual(['Hint: best move', 'Hint: a letter']);
  expect(hints()).toContain('Letter 2 is H.');
  expect(hints()).not.toContain('Try');
  expect(offer()).toBe('Hint: best move');
});

test('a letter that the clues have placed is skipped', async () => {
  await guess((await open('choir')).store, 'ch');
  await tap(2);
  expect(hints()).toContain('Letter 3 is O.');
});

test('colours overtake the solver’s move, and are remembered once they are off', async () => {
  const { store, preferences } = await open('choir');
  await guess(store, 'chair');
  await tap(3);
  expect(hints()).toContain('Try');
  for (const colours of [true, false]) {
    preferences.change({ colours });
    await settle();
    expect(hints()).not.toContain('Try');
  }
  await guess(store, 'moist');
  expect(saved('wordle.free').colouredTurns).toEqual([1]);
});

test('an evil game notes no colours', async () => {
  save('wordle.settings', { evil: true, colours: true });
  await guess((await visit('wordle')).get(RoundStore), 'chair');
  expect(saved('wordle.free')).not.toHaveProperty('colouredTurns');
});

test('a new round neither waits for the last one’s hint nor shows its refusal', async () => {
  const { store } = await open('choir');
  await tap(2);
  await guess(store, 'moist');
  solver().mockImplementation(() => new Promise((_, reject) => setTimeout(reject, 100)));
  await tap(1);
  store.newGame();
  await settle();
  await give('otter');
  expect(textOf('[role=status]')).toBe('Any letters will do for a first guess.');
  await tap(1);
  expect(hints()).toContain('What the test means');
  await settle(100);
  expect(store.refusal()).toBeNull();
});

test.each([
  ['touch', 1],
  ['mouse', 2],
])('a double tap by %s spends one hint', async (pointerType, count) => {
  const { store } = await open('choir');
  TestBed.runInInjectionContext(guardSecondTaps);
  const hit = async (detail: number, pause: number) => {
    button().dispatchEvent(Object.assign(new Event('pointerdown'), { pointerType }));
    const click = new MouseEvent('click', { detail });
    button().dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: Date.now() }));
    await settle(pause);
  };
  await hit(1, 150);
  await hit(count, 600);
  expect(store.round()!.hints).toHaveLength(1);
  await hit(1, 0);
  expect(textOf('[aria-label=Hints] b:not([hidden])')).toBe('Meaning');
  expect(hints()).toContain('Letter 1 is C.');
});

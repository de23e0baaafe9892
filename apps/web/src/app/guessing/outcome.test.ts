import { TestBed } from '@angular/core/testing';
import { press, textOf, visit } from '../../../testing/pages';
import { http, save, settle } from '../../../testing/site';
import { Advice } from './round/advice';
import { RoundStore } from './round/round-store';

const figures = () =>
  [...document.querySelectorAll('app-outcome-figures > *')].map(({ textContent }) =>
    textContent.replace(/\s+/g, ' ').trim(),
  );

function won(kind: string, date?: string) {
  const target = { word: 'stone', definition: null };
  return {
    ...target,
    id: `${kind}-${date}`,
    kind,
    date,
    won: true,
    score: 1,
    hints: 0,
    finishedAt: 0,
  };
}

/** Makes these guesses against `jazz`, and gives up if they don't win. */
async function play(route: string, letters: string, par?: number, hints = 0) {
  const store = (await visit(route)).get(RoundStore);
  jest.mocked(TestBed.inject(Advice).par).mockResolvedValue(par);
  http()
    .expectOne(({ url }) => /^api\/(word|daily)$/.test(url))
    .flush({ word: 'jazz', definition: 'Music that swings' });
  await settle();
  await settle(1000);
  for (let taken = 0; taken < hints; taken++) await store.hint();
  for (const letter of letters) await store.guess(letter);
  if (store.status() === 'playing') store.giveUp();
  await settle();
  await settle();
}

test.each([
  [3, 'Brilliant!', '1 miss 2 under par'],
  [1, 'Well played!', '1 miss on par'],
  [0, 'You got it!', '1 miss 1 over par'],
  [undefined, 'Well played!', '1 miss your score'],
])('a win with one miss, at par %s', async (par, cheer, score) => {
  save('twogg.results', [won('free')]);
  await play('twogg', 'ejaz', par);
  expect(textOf('app-outcome :is(.cheer, h2, p)')).toBe(`${cheer} jazz Music that swings`);
  expect(figures()).toEqual([score, '2 wins streak', 'Today’s daily is waiting']);
  expect(document.querySelector('app-outcome :is([aria-live], [role])')).toBeNull();
});

test.each([
  ['six misses', 'eioustjaz', 0],
  ['two hints', 'jaz', 2],
])('a win with %s is not brilliant, however high par is', async (_, letters, hints) => {
  await play('twogg', letters, 7, hints);
  expect(textOf('.cheer')).toBe('Well played!');
});

test('a loss has no score, and recalls the best streak', async () => {
  save('twogg.results', [won('free'), won('daily', '2026-12-25')]);
  await play('twogg', 'e');
  expect(textOf('.cheer')).toBe('Next time!');
  expect(figures()).toEqual(['1 win best streak', '12 h 0 min to the next daily']);
});

test('a daily counts days, and counts down to the next', async () => {
  save('twogg.results', [won('daily', '2026-12-22'), won('daily', '2026-12-24')]);
  await play('twogg/daily', 'jaz');
  expect(figures().slice(1)).toEqual(['2 days streak', '12 h 0 min to the next daily']);
  await settle(60_000);
  expect(figures()[2]).toBe('11 h 59 min to the next daily');

  jest.setSystemTime(new Date(2026, 11, 25, 23, 59, 59));
  document.dispatchEvent(new Event('visibilitychange'));
  await settle();
  expect(figures()[2]).toBe('1 min to the next daily');

  jest.setSystemTime(new Date(2026, 11, 26, 8));
  document.dispatchEvent(new Event('visibilitychange'));
  await settle();
  expect(figures().slice(1)).toEqual(['2 days streak', 'Today’s daily is waiting']);
});

test('a past daily has no streak, and leaves today’s waiting', async () => {
  await play('twogg/daily/2026-12-24', 'jaz');
  expect(figures()).toEqual(['0 misses your score', 'Today’s daily is waiting']);
  expect(textOf('main a[href*=archive]')).toBe('Past dailies');
});

test('the review writes letters as the keys do', async () => {
  await play('twogg', 'l');
  const move = {
    guess: 'l',
    best: 'e',
    verdict: { code: 'long-shot' },
    wordsBefore: 9,
    wordsAfter: 4,
  };
  TestBed.inject(Advice).review = jest.fn().mockResolvedValue({ moves: [move], highlight: move });
  await press('Review');
  await settle();
  expect(textOf('app-whole-word')).toBe('L L E');
});
